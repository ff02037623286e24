import { useQuery } from '@tanstack/react-query';
import { pdfsOf, type TitledPdf } from '@shared/tours/decks';
import { describe } from '@shared/wording/describe';
import { queries, useMain } from '@/platform/ipc/queries';
import { fileOf, isUploaded } from '@/platform/pdf/documents';
import { useSite } from './site';

interface Trouble {
  /** Otherwise it opens, but may look wrong. */
  isUnusable: boolean;
  /** The PDF's title, and the cause. */
  text: string;
}

async function troublesOf(pdfs: TitledPdf[], signal: AbortSignal): Promise<Trouble[]> {
  const troubles: Trouble[] = [];
  for (const pdf of pdfs) {
    signal.throwIfAborted();
    const file = await fileOf(pdf);
    // Main's own checks name a file that is missing or cut off.
    if (!file.ok) continue;
    const { checkPdf } = await import('@/platform/pdf/check-pdf');
    const checked = await checkPdf(file.value);
    for (const cause of checked.ok ? checked.value : [checked.error])
      troubles.push({ isUnusable: !checked.ok, text: `${pdf.title}: ${describe(cause)}` });
  }
  return troubles;
}

/**
 * What is wrong with the admin's own PDFs and the decks, or nothing while they are being drawn. A pack, a backup or an earlier
 * release may have stored one without the check of an upload, and only a window can parse it.
 */
export function useOwnPdfTroubles(): Trouble[] | undefined {
  const resources = useSite(({ site }) => site.collections.resources);
  const decks = useMain('tours.decks').data;
  const uploaded = resources.filter(({ fileName }) => isUploaded(fileName));
  const own = pdfsOf(decks ?? [], uploaded);
  const { data } = useQuery(
    {
      queryKey: ['own-pdfs', uploaded, decks],
      queryFn: ({ signal }) => troublesOf(own, signal),
      enabled: decks !== undefined,
    },
    queries,
  );
  return decks && own.length === 0 ? [] : data;
}
