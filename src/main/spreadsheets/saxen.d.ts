// The part of saxen that Vitrine uses. It ships no types.
declare module 'saxen' {
  type Decode = (text: string) => string;

  interface Hooks {
    openTag: (
      name: string,
      attributes: () => Record<string, string>,
      decode: Decode,
      isEmpty: boolean,
    ) => void;
    closeTag: (name: string) => void;
    text: (text: string) => void;
    cdata: (text: string) => void;
  }

  export const decode: Decode;

  export class Parser {
    on<Name extends keyof Hooks>(name: Name, hook: Hooks[Name]): this;
    /** It throws on malformed XML. */
    parse(xml: string): void;
  }
}
