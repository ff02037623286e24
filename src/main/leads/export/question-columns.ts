import { fillBrand } from '@shared/brand/fill-brand';
import { leadFormId } from '@shared/content/lead-form';
import type { Outline } from '@shared/content/outline';
import { translatedValues } from '@shared/content/translation';
import { standInWords } from '@shared/content/form';
import type { Settings } from '@shared/settings/settings';
import { columns, type LeadColumn } from './columns';
import type { ExportJob, NamedQuestion } from './job';

function editedQuestions({ bundled, edits, parts }: Outline): NamedQuestion[] {
  const made = [...bundled.leadForm.questions.map(({ id }) => id), ...Object.keys(edits)];
  return (parts.get(leadFormId)?.children.questions ?? [])
    .toSorted((a, b) => made.indexOf(a.id) - made.indexOf(b.id))
    .map((part) => ({ id: part.id, question: String(translatedValues(part).question) }))
    .filter(({ question }) => question !== standInWords({ name: 'question' }));
}

/** In English, hidden ones too. They come in the order in which they were made, so that no column moves when they do. */
export function questionsIn(
  content: Pick<Outline, 'bundled' | 'edits'> & { outline: Outline },
  settings: Settings,
): NamedQuestion[] {
  // Unedited content has no outline yet, and building one would hold main up.
  const isEdited = Object.keys(content.edits).length > 0;
  const questions = isEdited ? editedQuestions(content.outline) : content.bundled.leadForm.questions;
  return questions.map(({ id, question }) => ({ id, question: fillBrand(question, settings) }));
}

type Asked = Pick<ExportJob, 'leads' | 'questions'>;

/** A question that was removed, or that only another kiosk asks, follows under the wording of its latest answer. */
export function questionsOf({ leads, questions = [] }: Asked): NamedQuestion[] {
  const known = new Map(questions.map(({ id, question }) => [id, question]));
  const wordings = new Map(known);
  for (const { answers = [] } of leads)
    for (const { id, question } of answers) if (!known.has(id)) wordings.set(id, question);
  return Array.from(wordings, ([id, question]) => ({ id, question }));
}

/** A header that an earlier column has gets a number. */
export function withDistinctHeaders<Column extends { header: string }>(all: Column[]): Column[] {
  const taken = new Set<string>();
  return all.map((column) => {
    let { header } = column;
    for (let number = 2; taken.has(header.toLowerCase()); number++) header = `${column.header} (${number})`;
    taken.add(header.toLowerCase());
    return { ...column, header };
  });
}

/** The columns of a spreadsheet: those of the fields, and one for each question. */
export function sheetColumns(asked: Asked): LeadColumn[] {
  const ofQuestions = questionsOf(asked).map(({ id, question }): LeadColumn => ({
    header: question,
    width: 34,
    kind: 'prose',
    description: false,
    cellOf: ({ answers }) => answers?.find((given) => given.id === id)?.answer,
  }));
  return withDistinctHeaders([...columns, ...ofQuestions]);
}
