// Where a fleet may live. Nothing here opens a socket.

import { BlockList, isIP } from 'node:net';
import { fail, ok, type Result } from '@shared/result';
import type { Message } from '@shared/wording/message';

export const maxAddressLength = 500;

const familyOf = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

function isAmong(subnets: string[], address: string): boolean {
  const list = new BlockList();
  for (const [network = '', bits] of subnets.map((subnet) => subnet.split('/')))
    list.addSubnet(network, Number(bits), familyOf(network));
  return list.check(address, familyOf(address));
}

const loopback = ['127.0.0.0/8', '::1/128'];
const localNetworks = ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', 'fc00::/7'];
const linkLocal = ['169.254.0.0/16', 'fe80::/10'];
/** Where cloud hosts hand a machine its credentials. */
const metadata = [
  ...['169.254.0.0/24', '169.254.169.0/24', '169.254.170.0/24'],
  ...['fd00:ec2::/32', 'fd20:ce::254/128', 'fe80::a9fe:a9fe/128'],
];

export const isPrivate = (address: string): boolean =>
  isIP(address) !== 0 &&
  isAmong([...loopback, ...localNetworks, ...linkLocal], address) &&
  !isAmong(metadata, address);

/** CouchDB's own rule, less the slash. */
const databaseName = /^[a-z][a-z0-9_$()+-]{0,199}$/;

export interface Address {
  /** The whole address, in one spelling. */
  url: string;
  /** It ends in a slash, and may have a path, behind a reverse proxy. */
  server: string;
  database: string;
}

/** A host's name passes here over HTTP. What it stands for is checked at each connection. */
export function parseAddress(typed: string): Result<Address, Message> {
  const text = typed.trim();
  if (text.length > maxAddressLength || !/^https?:\/\//i.test(text) || !URL.canParse(text))
    return fail('fleet-address-invalid');
  const { protocol, origin, hostname, pathname, username, password, search, hash } = new URL(text);
  if (username || password) return fail('fleet-address-has-login');
  if (search || hash) return fail('fleet-address-invalid');

  const host = hostname.replace(/^\[|\]$/g, '');
  if (protocol === 'http:' && isIP(host) && !isPrivate(host)) return fail('fleet-not-private');

  const path = pathname.split('/').filter(Boolean);
  const database = path.pop() ?? '';
  if (!databaseName.test(database)) return fail('fleet-database-name');
  const server = [origin, ...path, ''].join('/');
  return ok({ url: server + database, server, database });
}
