import { useId, type ComponentType, type ReactNode } from 'react';
import { takesTranslation } from '@shared/content/set-values';
import { isText, type Field } from '@shared/content/form';
import { isBorrowed, type Part } from '@shared/content/part';
import { editsOf } from '@shared/content/overlay';
import type { Box } from '../editing/changes';
import { useEdited } from '../editing/content';
import { SelectControl, SwitchControl, TextControl, type ControlProps } from './controls';
import { FieldFrame } from './field-frame';
import { ArtControl, IconControl, PdfControl, PictureControl } from './picture-controls';
import { DayControl, LengthControl, TimeControl } from './time-controls';
import { TranslationField } from './translation-field';
import { CaptionsControl, fitsVideo, VideoControl } from './video-controls';
import { fieldLabel, languageList } from '../editing/wording';

const controls: Record<Field['control'], ComponentType<ControlProps>> = {
  line: TextControl,
  text: TextControl,
  address: TextControl,
  icon: IconControl,
  art: ArtControl,
  picture: PictureControl,
  pdf: PdfControl,
  video: VideoControl,
  captions: CaptionsControl,
  page: SelectControl,
  section: SelectControl,
  category: SelectControl,
  choice: SelectControl,
  number: SelectControl,
  day: DayControl,
  time: TimeControl,
  length: LengthControl,
  switch: SwitchControl,
};

/** An original, or what is not text and so the same in every language. */
function OriginalField(box: Box): ReactNode {
  const id = useId();
  const { part, field, language } = box;
  const { outline, gaps } = useEdited();
  const overrides = part.overrides?.includes(field.name) === true;
  const isEdited = overrides || (part.bundled !== undefined && field.name in editsOf(outline.edits, part.id));
  const lacking = gaps.filter((gap) => gap.part === part && gap.field === field).map((gap) => gap.language);
  const Control = controls[field.control];

  function note(): string | undefined {
    const source = isBorrowed(part, field.name) ? part.follows[field.name]?.field : undefined;
    if (source)
      return `Follows the page’s ${source === 'title' ? 'name' : source === 'art' ? 'picture' : source}, until you change it here`;
    if (lacking.length > 0) return `To translate into ${languageList(lacking)}`;
    if (language === 'en' || part.lacking.includes(field.name)) return undefined;
    if (!isText(field)) return 'In every language';
    return field.name in part.writtenIn ? 'The original' : 'In every language until it is translated';
  }

  return (
    <FieldFrame id={id} box={box} label={fieldLabel(field.name)} isEdited={isEdited} note={note()}>
      <Control id={id} {...box} />
    </FieldFrame>
  );
}

/** The words come first, and the look of the thing last. */
export function Fields({ part, only }: { part: Part; only?: (field: Field) => boolean }): ReactNode {
  const { language } = useEdited();
  const rank = ({ control }: Field) => Number(control === 'choice' || control === 'switch');
  // The top of a page and all that is printed have one background, whatever is set.
  const hasTone = part.values.kind !== 'hero' && part.parent?.part.parent?.slot.name !== 'documents';
  return part.fields
    .filter(({ name }) => hasTone || name !== 'tone')
    .filter((field) => fitsVideo(part, field) && (only?.(field) ?? true))
    .toSorted((a, b) => rank(a) - rank(b))
    .map((field) => {
      const Row = takesTranslation(part, field, language) ? TranslationField : OriginalField;
      // By language too, or the box's own undo would bring back the words of another.
      return <Row key={`${field.name} ${language}`} part={part} field={field} language={language} />;
    });
}
