// Pure logic: no test here opens a socket or asks for a name.
import { describe, expect, test } from 'vitest';
import { isPrivate, parseAddress } from '../../../src/main/fleet/address';
import { onlyPrivate } from '../../../src/main/fleet/guarded-agent';

const outcomeOf = (url: string) => {
  const address = parseAddress(url);
  return address.ok ? address.value.url : address.error.code;
};

test.each([
  ...['127.0.0.1', '127.9.9.9', '10.0.0.1', '172.16.0.1', '172.31.255.255', '192.168.1.20', '169.254.12.7'],
  ...['::1', 'fd12:3456::1', 'fe80::1', '::ffff:192.168.1.20'],
])('%s is private', (address) => expect(isPrivate(address)).toBe(true));

test.each([
  ...[
    '203.0.113.9',
    '172.15.255.255',
    '172.32.0.0',
    '192.169.0.1',
    '100.64.0.1',
    '0.0.0.0',
    '::',
    '2001:db8::1',
  ],
  ...['::ffff:203.0.113.9', '169.254.169.254', '169.254.170.2', '::ffff:169.254.169.254', 'fd00:ec2::254'],
  'localhost',
])('%s is not', (address) => expect(isPrivate(address)).toBe(false));

test.each([
  [' HTTPS://Couch.Example:443/show/ ', 'https://couch.example/show'],
  ['https://office.example/couch/show-2027', 'https://office.example/couch/show-2027'],
  ['https://203.0.113.9:6984/show', 'https://203.0.113.9:6984/show'],
  ['http://[fd12::1]:5984/show', 'http://[fd12::1]:5984/show'],
  ['http://laptop.local:5984/show', 'http://laptop.local:5984/show'],
  ['http://203.0.113.9/show', 'fleet-not-private'],
  ['http://3405803785/show', 'fleet-not-private'],
  ['http://[::ffff:203.0.113.9]/show', 'fleet-not-private'],
  ['https://admin:secret@couch.example/show', 'fleet-address-has-login'],
  ['https://admin@couch.example/show', 'fleet-address-has-login'],
  ['https://couch.example', 'fleet-database-name'],
  ['https://couch.example/Show', 'fleet-database-name'],
  ['https://couch.example/_users', 'fleet-database-name'],
  ['https://couch.example/_utils/#database/show', 'fleet-address-invalid'],
  ['couch.example:5984/show', 'fleet-address-invalid'],
  ['file:///show', 'fleet-address-invalid'],
  [`https://couch.example/${'a/'.repeat(300)}show`, 'fleet-address-invalid'],
])('reads the address %s', (url, expected) => expect(outcomeOf(url)).toBe(expected));

describe('a name over HTTP', () => {
  const lookUp = (addresses: string[], all: boolean) =>
    new Promise((done) => {
      const found = addresses.map((address) => ({ address, family: 4 }));
      const lookup = onlyPrivate((_name, _options, answer) => answer(null, found));
      lookup('laptop.example', { all }, (error, given) => done(error?.message ?? given));
    });

  test('gives the socket only its private addresses', async () => {
    expect(await lookUp(['203.0.113.9', '10.0.0.5'], true)).toEqual([{ address: '10.0.0.5', family: 4 }]);
    expect(await lookUp(['203.0.113.9', '10.0.0.5'], false)).toBe('10.0.0.5');
  });

  test('is refused when it has none', async () => {
    expect(await lookUp(['203.0.113.9'], true)).toContain('fleet-not-private');
  });
});
