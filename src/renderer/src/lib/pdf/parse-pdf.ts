// The only module that holds pdf.js at run time. Import it lazily.
import { getDocument, GlobalWorkerOptions, type PDFDocumentProxy } from 'pdfjs-dist';
import workerUrl from 'pdfjs-dist/build/pdf.worker.min.mjs?url';

GlobalWorkerOptions.workerSrc = workerUrl;

/** The document and its worker live until `signal` aborts. */
export function parsePdf(data: Uint8Array, signal: AbortSignal): Promise<PDFDocumentProxy> {
  signal.throwIfAborted();
  // The CSP allows neither eval nor WebAssembly.
  const task = getDocument({ data, isEvalSupported: false, useWasm: false, stopAtErrors: true });
  signal.addEventListener('abort', () => void task.destroy());
  return task.promise;
}
