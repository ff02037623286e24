import { fail, ok, type Result } from '@shared/result';
import type { Message } from '@shared/wording/message';
import type { Disk } from './disk';

/** What a video must leave free wherever leads or their backups are written. */
export const spareBytes = 200_000_000;

export type NoRoom = Extract<Message, { code: 'no-room' }>;

/** A drive that will not say is left for the write to find out. */
export async function checkRoom(
  disk: Disk,
  folder: string,
  needed: number,
): Promise<Result<undefined, NoRoom>> {
  const free = (await disk.roomIn(folder).catch(() => undefined))?.freeBytes ?? Infinity;
  return free < needed ? fail({ code: 'no-room', needed, free }) : ok();
}
