import type { OnProgress, Progress } from '@shared/wording/message';

const batchSize = 1000;

/** A file is built a batch at a time, so that no string grows with the number of leads. */
export function* inBatches<Item>(
  items: Item[],
  onProgress: OnProgress,
  step: Progress['step'] = 'preparing-file',
): Generator<Item[]> {
  for (let start = 0; start < items.length; start += batchSize) {
    onProgress({ step, share: start / items.length });
    yield items.slice(start, start + batchSize);
  }
}
