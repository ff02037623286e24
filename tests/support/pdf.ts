import { getDocument, VerbosityLevel } from 'pdfjs-dist/legacy/build/pdf.mjs';

// pdf.js expects these two of Node 22. The app runs it in Chromium, which has both.
Promise.withResolvers ??= function () {
  const parts = {};
  return { promise: new Promise((resolve, reject) => Object.assign(parts, { resolve, reject })), ...parts };
};
ArrayBuffer.prototype.transferToFixedLength ??= function (length) {
  return this.slice(0, length);
};

export const readPdf = (bytes: Iterable<number>) =>
  getDocument({ data: Uint8Array.from(bytes), verbosity: VerbosityLevel.ERRORS }).promise;

/** The text of each page, with `lineEnd` after each line. */
export async function pdfPages(bytes: Iterable<number>, lineEnd = '') {
  const pdf = await readPdf(bytes);
  const pages = Array.from({ length: pdf.numPages }, async (_, place) => {
    const { items } = await (await pdf.getPage(place + 1)).getTextContent();
    return items.map((item) => ('str' in item ? item.str + (item.hasEOL ? lineEnd : '') : '')).join('');
  });
  return Promise.all(pages);
}
