import type { Badge } from './badge';

const unescaped = (value: string) => value.replace(/\\(.)/gs, '$1');

/** `body` is what follows `MECARD:`, such as `N:Sample,Nour;EMAIL:nour@client.example;;`. */
export function parseMecard(body: string): Badge {
  const entries = body.match(/(?:\\.|[^\\;])+/gs) ?? [];
  const written = (name: string) =>
    entries
      .map((entry) => entry.trim())
      .find((entry) => entry.toUpperCase().startsWith(`${name}:`))
      ?.slice(name.length + 1) ?? '';

  const [, lastName = '', firstName = ''] = /^((?:\\.|[^\\,])*),?(.*)$/s.exec(written('N')) ?? [];
  return {
    firstName: unescaped(firstName),
    lastName: unescaped(lastName),
    email: unescaped(written('EMAIL')),
    phoneNumber: unescaped(written('TEL')),
    company: unescaped(written('ORG')),
    jobTitle: unescaped(written('TITLE')),
  };
}
