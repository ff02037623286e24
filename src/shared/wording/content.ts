import type { Coded } from '../result';
import type { Wording } from './words';

/** The brand's colour, the files that the editor is given, and why one cannot be attached to a draft. */
export const content = {
  'color-lightened': ({
    color,
    primary,
    isKeptOnPaper,
  }: {
    color: string;
    primary: string;
    isKeptOnPaper: boolean;
  }) =>
    `${color} is too dark to read on navy, so it is lightened there to ${primary}.` +
    (isKeptOnPaper ? ' Light backgrounds show it as it is.' : ''),
  'color-lightened-for-text': ({ color, navyText }: { color: string; navyText: string }) =>
    `Small text on navy is lightened to ${navyText}, so that it can be read. Buttons and pictures keep ${color}.`,

  'pdf-too-large': ({ megabytes }: { megabytes: number }) => `It is larger than ${megabytes} MB.`,
  'pdf-unreadable': 'It could not be read.',
  'not-pdf': 'It is not a PDF.',
  'pdf-damaged': 'It is damaged. Export it again from the program that made it.',
  'pdf-has-password': 'It is protected by a password. Save a copy without one.',
  'pdf-is-xfa':
    'It is an XFA form, which Vitrine cannot show. Open it in Adobe Reader, and print it to a new PDF.',
  'pdf-is-portfolio': 'It is a portfolio of several files. Add each PDF in it by itself.',
  'pdf-has-no-pages': 'It has no pages.',
  'pdf-too-long': ({ pages }: { pages: number }) => `It has more than ${pages} pages.`,
  'pdf-page-damaged': ({ page }: { page: number }) =>
    `Page ${page} is damaged. Export the PDF again from the program that made it.`,
  'pdf-pages-blank': ({ first, count }: { first: number; count: number }) =>
    `Page ${first} ${count > 1 ? `and ${count - 1} more come` : 'comes'} out blank. If that is not meant, export the PDF again.`,
  'pdf-lacks-font':
    'Its Chinese, Japanese or Korean text cannot be drawn, as neither the file nor this PC has a font for it. Export it again with its fonts embedded.',
  'upload-not-stored': ({ cause }: { cause: Coded }, describe) =>
    `It could not be stored: ${describe(cause)}.`,

  'material-gone': 'It is not on this PC: it was removed or hidden, or it belongs to another unit.',
  'material-damaged': 'Its PDF is damaged, or could not be printed.',
  'material-private': 'The tour has only private slides, which are never sent.',
  'material-not-printed': 'It could not be printed.',
} satisfies Wording;
