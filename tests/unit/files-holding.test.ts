// The proofs that no name is left rest on this search, so it must be seen to find one.

import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { filesHolding } from '../support/desk';
import { temporaryFolder } from '../support/folders';
import { pdfStream, tinyPdf } from '../support/pdfs';

const [name, picture] = ['سلمى Échantillon', randomBytes(24)];
const utf8 = Buffer.from(`Dear ${name.toUpperCase()}, welcome`);
const utf16 = Buffer.from(`\ufeff${name}`, 'utf16le');
const bigEndian = Buffer.from(utf16).swap16();
const after = (count: number, bytes: Buffer) => Buffer.concat([Buffer.alloc(count, '.'), bytes]);

it.each(
  Object.entries({
    'UTF-8': utf8,
    'UTF-16 from an odd byte': after(1, utf16),
    'UTF-16 with the high byte first': bigEndian,
    'base64 that runs on from a word': `word/${after(1, utf8).toString('base64')}`,
    'a mail’s wrapped base64': after(45, utf8).toString('base64').replace(/.{76}/g, '$&\r\n'),
    'a zip in a zip': zipSync({ inner: zipSync({ text: after(500, utf8) }) }),
    'a zip in base64': Buffer.from(zipSync({ text: after(500, utf8) })).toString('base64'),
    'a PDF’s stream': tinyPdf({ objects: [pdfStream(deflateSync(utf8).toString('latin1'))] }),
    'a PDF’s title': tinyPdf({ catalog: `/Title <${bigEndian.toString('hex')}>` }),
    'a picture in base64': `"${after(2, picture).toString('base64')}"`,
  }),
)('finds a person in %s', (_form, content) => {
  const root = temporaryFolder();
  writeFileSync(join(root, 'theirs'), content);
  writeFileSync(join(root, 'other'), randomBytes(3000).toString('base64'));
  expect(filesHolding(root, [name, picture])).toEqual([join(root, 'theirs')]);
});
