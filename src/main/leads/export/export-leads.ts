import type { SaveFailure } from '@shared/data-problems';
import type { ExportFormat, ExportOptions, ExportReceipt } from '@shared/desk/export-options';
import { importLimits } from '@shared/desk/importing';
import { ok, type Result } from '@shared/result';
import type { OnProgress } from '@shared/wording/message';
import { counted } from '@shared/wording/words';
import { saveOutside } from '../../storage/outside-files';
import { hoursToHandOn } from '../../visits/merged-visits';
import { withWithdrawal } from '../consent';
import { choosePeople, peopleCount } from '../erasure';
import { formatNames } from '../export-marks';
import type { LeadRepository } from '../repository';
import { writeBundle, writeJson } from './bundle';
import { contentsOf, rowCount, type Wanted } from './contents';
import { writeHubspot, writeSalesforce } from './crm';
import { writeCsv } from './csv';
import type { ExportJob, Rendered } from './job';
import { writeVcf } from './vcf';
import { writeXlsx } from './xlsx';

export const writers: Record<ExportFormat, (job: ExportJob) => Rendered | Promise<Rendered>> = {
  json: writeJson,
  csv: writeCsv,
  xlsx: writeXlsx,
  hubspot: writeHubspot,
  salesforce: writeSalesforce,
  vcf: writeVcf,
  bundle: writeBundle,
};

type Exported = Result<ExportReceipt, SaveFailure>;

type Options = ExportOptions & Pick<ExportJob, 'questions'>;

/** Beside only some of the leads, visit counts would make a false rate. */
async function visitsFor({ folder, leads, settings }: LeadRepository, exported: number) {
  const isWhole =
    leads.unopened.size === 0 && exported === leads.entries.filter(({ lead }) => !lead.isTest).length;
  return isWhole ? hoursToHandOn(folder, settings['device.name'], new Date()) : [];
}

/** Leads are marked as exported only once the file has been flushed and read back. */
export async function exportLeads(
  repository: LeadRepository,
  options: Wanted & Pick<ExportJob, 'questions'>,
  destination: string,
  onProgress: OnProgress,
): Promise<Exported> {
  const { folder, journal } = repository;
  const { format, delimiter, passphrase, people, questions } = options;
  const { entries, contacts, marks, notices: leftOut } = contentsOf(repository, options, onProgress);

  onProgress({ step: 'preparing-file' });
  const isSheet = format === 'csv' || format === 'xlsx';
  const { bytes, rows, notices } = await writers[format]({
    leads: entries.map(({ lead }) => (isSheet ? withWithdrawal(repository, lead) : lead)),
    contacts,
    erased: people ? [] : [...journal.erased.values()].sort((a, b) => (a.id < b.id ? -1 : 1)),
    visits: people ? [] : await visitsFor(repository, entries.length),
    questions,
    isRepeat: (lead) => repository.people.isRepeat(lead),
    now: new Date(),
    delimiter,
    passphrase,
    onProgress,
  });

  notices.unshift(...leftOut);
  const { size: unopened } = repository.leads.unopened;
  if (unopened > 0) notices.unshift({ code: 'unopened-left-out', count: unopened });
  if ((format === 'json' || format === 'bundle') && bytes.length > importLimits.bytes) {
    notices.push({ code: 'too-large-to-merge', limit: importLimits.bytes });
  }

  onProgress({ step: 'writing-file' });
  const saved = await saveOutside(folder, destination, bytes);
  if (!saved.ok) return saved;

  const { file } = saved.value;
  const summary = `${counted(entries.length, 'lead')}${people ? ` of ${peopleCount(people)}` : ''} as ${formatNames[format]}`;
  const exported = entries.map(({ mark }) => mark).filter((mark) => !journal.exportedMarks.has(mark));
  const exportedAs = { format, serial: journal.exports.of(format).serial + 1, ...marks };
  const noted = await repository.record(
    { action: 'export', summary, file },
    people ? {} : { exported, exportedAs },
  );
  if (!noted.ok) notices.push({ code: 'not-marked-exported', cause: noted.error });
  return ok({ count: entries.length, rows, file, notices });
}

export class ExportService {
  constructor(private readonly repository: LeadRepository) {}

  /** How many rows the file would have. */
  async count(wanted: Omit<Wanted, 'people'>): Promise<number> {
    return rowCount(await this.repository.current(), wanted);
  }

  export(
    { person, ...options }: Options,
    file: string,
    onProgress: OnProgress,
  ): Promise<Exported | Result<never, 'address-shared'>> {
    const { repository } = this;
    return repository.change(async () => {
      const people = person && choosePeople(repository, person);
      if (people && !people.ok) return people;
      return exportLeads(repository, { ...options, people: people?.value }, file, onProgress);
    });
  }
}
