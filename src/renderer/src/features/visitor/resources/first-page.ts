import { useEffect, useState, type RefObject } from 'react';
import { isUploaded } from '@/platform/pdf/documents';

/** In pixels: the largest cover on a 4K screen. A page of any shape is fitted into it. */
const room = { width: 600, height: 850 };

/** A page that takes longer keeps the drawn cover, and lets the others have their turn. */
const patienceMs = 30_000;

/** By its file's name and not its resource's id, so a PDF that is being replaced never lends its cover to the next. */
async function draw(fileName: string): Promise<string> {
  const file = await fetch(`/uploads/${fileName}`);
  if (!file.ok) throw new Error(`${fileName} is missing or damaged`);
  const [bytes, { parsePdf }] = await Promise.all([file.bytes(), import('@/platform/pdf/parse-pdf')]);
  const reading = new AbortController();
  try {
    const pdf = await parsePdf(bytes, AbortSignal.any([reading.signal, AbortSignal.timeout(patienceMs)]));
    const page = await pdf.getPage(1);
    const { width, height } = page.getViewport({ scale: 1 });
    const viewport = page.getViewport({ scale: Math.min(room.width / width, room.height / height) });
    const canvas = document.createElement('canvas');
    canvas.width = Math.ceil(viewport.width);
    canvas.height = Math.ceil(viewport.height);
    await page.render({ canvas, viewport }).promise;
    const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!picture) throw new Error(`The first page of ${fileName} has no picture`);
    return URL.createObjectURL(picture);
  } finally {
    reading.abort();
  }
}

/** The pictures' addresses. An upload is named by its content, so none can go out of date. */
const drawn = new Map<string, string>();
let queue: Promise<unknown> = Promise.resolve();

/** One at a time and when the window is idle, since each holds a whole file in memory. A failure is not kept. */
function drawInTurn(fileName: string, signal: AbortSignal): Promise<string> {
  async function drawOnce(): Promise<string> {
    const address = drawn.get(fileName) ?? (await draw(fileName));
    drawn.set(fileName, address);
    return address;
  }
  const turn = queue.then(() => scheduler.postTask(drawOnce, { priority: 'background', signal }));
  queue = turn.catch(() => undefined);
  return turn;
}

/** A picture of an uploaded PDF's first page, once its card has come near the screen. A bundled PDF has none. */
export function useFirstPage(fileName: string, card: RefObject<HTMLElement | null>): string | undefined {
  const [shown, setShown] = useState<{ fileName: string; address: string }>();

  useEffect(() => {
    if (!card.current || !isUploaded(fileName)) return undefined;
    const wanted = new AbortController();
    const watcher = new IntersectionObserver(
      (sightings) => {
        if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
        watcher.disconnect();
        drawInTurn(fileName, wanted.signal).then(
          (address) => wanted.signal.aborted || setShown({ fileName, address }),
          // The card keeps its drawn cover. Ready names a PDF that cannot be read.
          () => undefined,
        );
      },
      { rootMargin: '100%' },
    );
    watcher.observe(card.current);
    return () => {
      watcher.disconnect();
      wanted.abort();
    };
  }, [fileName, card]);

  return shown?.fileName === fileName ? shown.address : drawn.get(fileName);
}
