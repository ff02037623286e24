import { randomBytes } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { Low } from 'lowdb';
import type { DataProblem, WriteFailure } from '@shared/data-problems';
import type { Lead } from '@shared/leads/lead';
import { ok, type Result } from '@shared/result';
import type { DataFolder } from '../storage/data-folder';
import { errorCode } from '../storage/disk';
import { attemptWrite } from '../storage/durable-write';
import { SegmentAdapter } from '../storage/segment-adapter';
import type { Segment } from '../storage/segment-format';

/** An insert rewrites one segment, so this bounds its cost however many leads there are. */
export const leadsPerSegment = 50;

interface StoredLeads {
  /** Oldest first. */
  leads: Lead[];
  problems: DataProblem[];
}

/**
 * Each run writes only to segments that it created. So capture never waits for old files,
 * and cannot overwrite one that is damaged or that a newer release wrote.
 */
export class LeadStore {
  /** Why the latest save failed, if it did. */
  saveFailure?: WriteFailure;

  readonly #runName = `${new Date().toISOString().replace(/[-:.]/g, '')}-${randomBytes(4).toString('hex')}`;
  readonly #savedIds = new Set<string>();
  #segmentCount = 0;
  #segment: Low<Segment>;

  constructor(private readonly folder: DataFolder) {
    this.#segment = this.#newSegment();
  }

  /** Resolves once the lead would survive a power cut. Repeating an id is harmless. */
  add(lead: Lead): Promise<Result<undefined, WriteFailure>> {
    return this.folder.queue.run(async () => {
      if (this.#savedIds.has(lead.id)) return ok();
      if (this.#segment.data.leads.length >= leadsPerSegment) this.#segment = this.#newSegment();

      const saved = await attemptWrite(this.#append(lead));
      this.saveFailure = saved.ok ? undefined : saved.error;
      return saved;
    });
  }

  /** Changes nothing on disk, so it is safe beside the running app. */
  async readAll(): Promise<StoredLeads> {
    const { files, problems } = await this.#segmentFiles();
    const byId = new Map<string, { lead: Lead; time: number }>();
    for (const file of files) {
      const { leads, trouble } = await file.read();
      if (trouble) problems.push({ kind: trouble, file: file.file });
      for (const lead of leads) {
        if (!byId.has(lead.id)) byId.set(lead.id, { lead, time: Date.parse(lead.createdAt) });
      }
    }
    const inOrder = [...byId.values()].sort((a, b) => a.time - b.time);
    return { leads: inOrder.map(({ lead }) => lead), problems };
  }

  /** Sets each damaged segment aside, then leaves in its place what could be read. */
  async repair(): Promise<void> {
    for (const file of (await this.#segmentFiles()).files) {
      if ((await file.read()).trouble !== 'damaged') continue;
      // If the disk refuses, the file stays as it is and `readAll` goes on reporting it.
      await this.folder.queue.run(() => attemptWrite(this.#salvage(file)));
    }
  }

  async #salvage(file: SegmentAdapter): Promise<void> {
    const segment = await file.read();
    if (segment.trouble !== 'damaged') return;
    await this.folder.setAside(file.file);
    await file.write(segment);
  }

  async #append(lead: Lead): Promise<void> {
    try {
      await this.#segment.update(({ leads }) => leads.push(lead));
      this.#savedIds.add(lead.id);
    } catch (error) {
      // lowdb keeps the record after a failed write, and a retry would then store it twice.
      this.#segment.data.leads.pop();
      throw error;
    }
  }

  #newSegment(): Low<Segment> {
    const name = `${this.#runName}-${String(++this.#segmentCount).padStart(5, '0')}.json`;
    return new Low<Segment>(this.#adapter(name), { leads: [] });
  }

  #adapter(name: string): SegmentAdapter {
    return new SegmentAdapter(this.folder.disk, this.folder.path('leads', name));
  }

  async #segmentFiles(): Promise<{ files: SegmentAdapter[]; problems: DataProblem[] }> {
    const folder = this.folder.path('leads');
    try {
      // Names that start with a dot are macOS's companions on a USB stick.
      const names = (await readdir(folder)).filter((name) => /^[^.].*\.json$/.test(name)).sort();
      return { files: names.map((name) => this.#adapter(name)), problems: [] };
    } catch (error) {
      return {
        files: [],
        problems: errorCode(error) === 'ENOENT' ? [] : [{ kind: 'unreadable', file: folder }],
      };
    }
  }
}
