import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { WriteFailure } from '@shared/data-problems';
import type { ExportOptions } from '@shared/leads/export-options';
import type { Lead } from '@shared/leads/lead';
import { fail, ok, type Result } from '@shared/result';
import { storedNames, type DataFolder } from '../storage/data-folder';
import { attemptWrite, writeDurably } from '../storage/durable-write';
import { leadsToCsv } from './csv';
import { localTimestamp } from './local-time';

function render(leads: Lead[], { format, delimiter }: ExportOptions): string {
  if (format === 'csv') return leadsToCsv(leads, delimiter);
  return `${JSON.stringify({ formatVersion: 1, exportedAt: localTimestamp(new Date()), leads }, null, 2)}\n`;
}

/** Follows links, so that the export replaces the file and not a link to it. */
async function realTarget(path: string): Promise<string> {
  const parent = dirname(path);
  return realpath(path).catch(async () =>
    parent === path ? path : join(await realTarget(parent), basename(path)),
  );
}

async function isOwnData(folder: DataFolder, file: string): Promise<boolean> {
  const [first] = relative(await realTarget(folder.root), file).split(sep);
  return Object.values(storedNames).some((name) => name === first?.toLowerCase());
}

/** Resolves once the whole file is on the disk. A failure leaves no half file. */
export async function exportLeads(
  folder: DataFolder,
  leads: Lead[],
  options: ExportOptions,
  destination: string,
): Promise<Result<{ count: number; file: string }, WriteFailure | 'not-a-file' | 'own-data'>> {
  const existing = await stat(destination).catch(() => undefined);
  if (existing && !existing.isFile()) return fail('not-a-file');
  const file = await realTarget(resolve(destination));
  if (await isOwnData(folder, file)) return fail('own-data');

  const chosen = leads.filter(({ event }) => options.event === undefined || event === options.event);
  const written = await attemptWrite(writeDurably(folder.disk, file, render(chosen, options)));
  return written.ok ? ok({ count: chosen.length, file }) : written;
}
