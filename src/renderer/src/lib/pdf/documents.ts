import type { PDFDocumentProxy } from 'pdfjs-dist';
import { openPdf } from './open-pdf';

const documents = new Map<string, Promise<PDFDocumentProxy>>();

/** Parsed once and kept for the window's life. A failure is not kept, so a repaired file is picked up. */
export function documentOf(resourceId: string): Promise<PDFDocumentProxy> {
  const known = documents.get(resourceId);
  if (known) return known;
  const life = new AbortController();
  const opening = openPdf(resourceId, life.signal);
  documents.set(resourceId, opening);
  opening.catch(() => {
    life.abort();
    documents.delete(resourceId);
  });
  return opening;
}

/** Rejects if the file is missing or damaged. */
export async function pageCountOf(resourceId: string): Promise<number> {
  return (await documentOf(resourceId)).numPages;
}
