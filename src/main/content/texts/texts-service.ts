import { basename } from 'node:path';
import { afterChange, type Change } from '@shared/content/changes';
import { outlineOf } from '@shared/content/outline';
import type { Overlay } from '@shared/content/overlay';
import { sheetLimits, type SheetSummary } from '@shared/texts/sheet';
import { textId, versionsOf } from '@shared/texts/versions';
import { groupBy } from '@shared/group-by';
import { translatedLanguages } from '@shared/language';
import { fail, ok, type Result } from '@shared/result';
import type { Settings } from '@shared/settings/settings';
import type { Message, OnProgress } from '@shared/wording/message';
import type { DataFolder } from '../../storage/data-folder';
import { readOutside, saveOutside } from '../../storage/outside-files';
import { bundledTranslations, readBundledContent } from '../bundled-site';
import { compareTexts, type Texts } from './compare-texts';
import { readTexts } from './read-texts';
import { textsWorkbook } from './write-texts';

/** What the texts are made of, as plain data that can be sent to the worker. */
export interface TextsSource {
  resources: string;
  edits: Overlay;
  settings: Settings;
}

interface Comparison {
  summary: SheetSummary;
  change: Change;
  /** What the change leads to. */
  edits: Overlay;
}

function textsFrom({ resources, edits, settings }: TextsSource): Texts {
  const translations = bundledTranslations(resources);
  return {
    outline: outlineOf(readBundledContent(resources), edits),
    shipped: Object.fromEntries(translatedLanguages.map((language) => [language, translations(language)])),
    settings,
  };
}

/** The spreadsheet of all texts. It runs in the worker or a command, and leaves the change itself to its caller. */
export class TextsService {
  constructor(private readonly folder: DataFolder) {}

  async save(
    source: TextsSource,
    file: string,
    onProgress: OnProgress,
  ): Promise<Result<{ file: string; texts: number }, Message>> {
    const { outline, shipped, settings } = textsFrom(source);
    const texts = groupBy(versionsOf(outline, shipped), textId);
    const bytes = await textsWorkbook(texts, settings, onProgress);
    onProgress({ step: 'writing-file' });
    const saved = await saveOutside(this.folder, file, bytes);
    return saved.ok ? ok({ file: saved.value.file, texts: texts.size }) : saved;
  }

  async compare(
    source: TextsSource,
    file: string,
    onProgress: OnProgress,
  ): Promise<Result<Comparison, Message>> {
    onProgress({ step: 'reading-file' });
    const bytes = await readOutside(file, sheetLimits.bytes);
    const returned = bytes.ok ? await readTexts(bytes.value, onProgress) : bytes;
    if (!returned.ok) return returned;
    onProgress({ step: 'comparing-rows' });
    const texts = textsFrom(source);
    const { summary, change } = compareTexts(returned.value, texts);
    const after = afterChange(texts.outline, change);
    if (!after.ok) return fail('texts-refused');
    return ok({
      summary,
      edits: after.value.edits,
      change: { ...change, label: `Read back ${basename(file)}` },
    });
  }
}
