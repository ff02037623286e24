// What is too large to hold, such as a video, passes through in pieces.

import { open, stat, type FileHandle } from 'node:fs/promises';
import type { OnProgress, Progress } from '@shared/wording/message';

export type Pieces = AsyncIterable<Uint8Array>;

/** Nothing is read until its pieces are asked for. */
export interface Streamed {
  size: number;
  pieces: () => Pieces;
}

/** With Node's usual 64 kB, passing the pieces on costs more than copying them. */
const pieceBytes = 2 ** 20;

export const sizeOfAll = (files: Map<string, { size: number }>): number =>
  [...files.values()].reduce((total, { size }) => total + size, 0);

/** Fresh memory for each piece costs the system more than reading it does, so pieces are used again. */
const [lent, spare] = [new WeakSet<Uint8Array>(), [] as Uint8Array[]];

/** For the last to use a piece, who knows that nobody holds on to it. A piece that is not given back is only collected. */
export function giveBack(piece: Uint8Array): void {
  if (lent.delete(piece)) spare.push(piece);
}

export async function* piecesIn(handle: FileHandle, start = 0, end = Infinity): Pieces {
  for (let position = start; position < end;) {
    const size = Math.min(pieceBytes, end - position);
    const piece = (size === pieceBytes ? spare.pop() : undefined) ?? Buffer.allocUnsafe(size);
    const { bytesRead } = await handle.read(piece, 0, size, position);
    if (bytesRead === 0) return;
    position += bytesRead;
    if (bytesRead === pieceBytes) lent.add(piece);
    yield bytesRead === size ? piece : piece.subarray(0, bytesRead);
  }
}

export async function* piecesOfFile(file: string): Pieces {
  const handle = await open(file);
  try {
    yield* piecesIn(handle);
  } finally {
    await handle.close();
  }
}

/** Nothing if there is no such file. */
export async function streamFile(file: string): Promise<Streamed | undefined> {
  const found = await stat(file).catch(() => undefined);
  return found?.isFile() ? { size: found.size, pieces: () => piecesOfFile(file) } : undefined;
}

/** Passes the pieces on, and shows each to `look`. */
export async function* watched(pieces: Pieces, look: (piece: Uint8Array) => void): Pieces {
  for await (const piece of pieces) {
    look(piece);
    yield piece;
  }
}

/** All the pieces that pass through the returned function count towards one progress bar. */
export function meter(
  step: Progress['step'],
  total: number,
  onProgress: OnProgress,
): (pieces: Pieces) => Pieces {
  let passed = 0;
  return (pieces) =>
    watched(pieces, ({ length }) => onProgress({ step, share: Math.min(1, (passed += length) / total) }));
}

/** Asks for every piece and keeps none, for the sake of a check that is made on the way. */
export async function readThrough(pieces: Pieces): Promise<void> {
  for await (const piece of pieces) giveBack(piece);
}
