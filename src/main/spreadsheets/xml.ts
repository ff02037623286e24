// The XML inside a workbook.

import { decode, Parser } from 'saxen';

export type Attributes = Partial<Record<string, string>>;

/** Names come without their namespace's prefix, which differs from one program to the next. */
interface Listener {
  open?(name: string, attributesOf: () => Attributes, isEmpty: boolean): void;
  /** `name` is the element that holds the text. */
  text?(name: string, text: string): void;
  close?(name: string): void;
}

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

/** saxen cuts a reference above U+FFFF, such as an emoji's, to 16 bits. */
const decoded = (text: string) =>
  text.includes('&')
    ? decode(
        text.replace(/&#(\d{5,6}|x[\da-f]{5});/gi, (_all, code) => String.fromCodePoint(Number(`0${code}`))),
      )
    : text;

function attributesIn(written: Record<string, string>): Attributes {
  const attributes: Attributes = {};
  for (const name in written) attributes[localName(name)] = decoded(written[name] ?? '');
  return attributes;
}

/** It throws if the XML is malformed. */
export function readXml(xml: string, listener: Listener): void {
  let current = '';
  // Japanese Excel stores how a text is pronounced inside the text.
  let isInReading = false;
  const onText = (text: string) => current && !isInReading && listener.text?.(current, text);

  new Parser()
    .on('openTag', (name, written, _decode, isEmpty) => {
      current = localName(name);
      isInReading ||= current === 'rPh';
      listener.open?.(current, () => attributesIn(written()), isEmpty);
    })
    .on('text', (text) => onText(decoded(text)))
    .on('cdata', onText)
    .on('closeTag', (name) => {
      const closed = localName(name);
      current = '';
      isInReading &&= closed !== 'rPh';
      listener.close?.(closed);
    })
    .parse(xml);
}

/** The attributes of each element of that name, inside `parent` if one is given. */
export function elementsIn(xml: string, wanted: string, parent?: string): Attributes[] {
  const found: Attributes[] = [];
  let isInside = parent === undefined;
  readXml(xml, {
    open(name, attributesOf) {
      isInside ||= name === parent;
      if (isInside && name === wanted) found.push(attributesOf());
    },
    close: (name) => (isInside &&= name !== parent),
  });
  return found;
}

/** Excel writes a control code, such as a carriage return, as `_x000D_`. */
export const cellString = (stored: string): string =>
  stored.replace(/_x([\da-f]{4})_/gi, (_all, code: string) => String.fromCharCode(parseInt(code, 16)));
