import type { PDFDocumentProxy } from 'pdfjs-dist';
import { create } from 'zustand';
import type { Answer } from '@shared/ipc/table';
import type { Language } from '@shared/language';
import type { PdfAddress } from '@shared/tours/decks';
import { call, subscribe } from '../ipc/call';

/** An upload is named by the digest of its content. */
export const isUploaded = (fileName: string): boolean => /^[0-9a-f]{32}/.test(fileName);

export function fileOf({ shelf, id }: PdfAddress, language?: Language): Promise<Answer<'resources.read'>> {
  return shelf === 'decks'
    ? call('tours.readDeck', { fileName: id })
    : call('resources.read', { id, language });
}

/** Reads and parses a PDF. The document lives until `signal` aborts. */
export async function openPdf(
  pdf: PdfAddress,
  language: Language,
  signal: AbortSignal,
): Promise<PDFDocumentProxy> {
  const [file, { parsePdf }] = await Promise.all([fileOf(pdf, language), import('./parse-pdf')]);
  if (!file.ok) throw new Error(`The file is ${file.error.code}`);
  return parsePdf(file.value, signal);
}

const documents = new Map<string, Promise<PDFDocumentProxy>>();

/** A new one for each change that may have replaced a PDF, or had it printed again. */
export const usePdfEdition = create(() => new AbortController());

/** Time for a page that is being drawn to finish. */
const graceMs = 30_000;

subscribe('site.changed', (onlySettings) => {
  // Of the settings, only the brand's are printed.
  if (onlySettings?.keys.every((key) => !key.startsWith('brand.'))) return;
  const stale = usePdfEdition.getState();
  documents.clear();
  usePdfEdition.setState(new AbortController(), true);
  setTimeout(() => stale.abort(), graceMs);
});

/** Parsed once and kept for the edition. A failure is not kept, so a repaired file is picked up. */
export function documentOf(pdf: PdfAddress, language: Language): Promise<PDFDocumentProxy> {
  const key = pdf.shelf === 'decks' ? pdf.id : `${pdf.id}@${language}`;
  const known = documents.get(key);
  if (known) return known;
  const life = new AbortController();
  const opening = openPdf(pdf, language, AbortSignal.any([life.signal, usePdfEdition.getState().signal]));
  documents.set(key, opening);
  opening.catch(() => {
    life.abort();
    if (documents.get(key) === opening) documents.delete(key);
  });
  return opening;
}

/** Of the English, whose page breaks the translations keep. Rejects if the file is missing or damaged. */
export async function pageCountOf(pdf: PdfAddress): Promise<number> {
  return (await documentOf(pdf, 'en')).numPages;
}
