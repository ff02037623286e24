import type { ChangeEvent, ReactNode } from 'react';
import type { FieldValues } from '@shared/content/set-values';
import type { Outline } from '@shared/content/outline';
import { isLacking } from '@shared/content/drafts';
import { isBorrowed, type Part } from '@shared/content/part';
import { translatedValues } from '@shared/content/translation';
import { languageTable } from '@shared/language';
import { controlClass, privateTyping, selectClass } from '@/ui/field';
import { finishTyping, setValues, type, useTyped, type Box } from '../editing/changes';
import { pageOf, useEdited } from '../editing/content';
import { optionLabel, promptFor, titleOf } from '../editing/wording';

export interface ControlProps extends Box {
  /** For the element that the field's label names. */
  id: string;
}

export function textOf({ part, field }: ControlProps): string {
  return (part.values[field.name] as string | number | undefined)?.toString() ?? '';
}

/** These boxes hold nothing but plain text, whatever is pasted into them. */
export function TextControl({ translation, ...props }: ControlProps & { translation?: string }): ReactNode {
  const { id, part, field, language } = props;
  const { text, problem } = useTyped(props);
  const { translations } = useEdited();
  const Tag = field.control === 'text' ? 'textarea' : 'input';
  const original = isBorrowed(part, field.name)
    ? (translatedValues(part, translations[language])[field.name] as string)
    : textOf(props);
  return (
    <Tag
      {...privateTyping}
      id={id}
      lang={language}
      dir={language === 'en' || field.control === 'address' ? 'auto' : languageTable[language].direction}
      className={controlClass}
      value={text ?? translation ?? (isLacking(part, field.name) ? '' : original)}
      placeholder={translation === undefined ? promptFor(part, field) : undefined}
      required={!field.isOptional && translation === undefined}
      aria-invalid={problem !== undefined}
      aria-describedby={problem && `${id}-problem`}
      onChange={({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
        type(props, target.value)
      }
      onBlur={() => void finishTyping()}
    />
  );
}

const longestCount = 24;

const blanks: Record<string, string> = { section: 'The top of the page', number: 'All', choice: 'Standard' };

const named = (part: Part) => (part.isHidden ? `${titleOf(part)} (hidden)` : titleOf(part));

/** Each as its value and its label. */
function optionsOf({ part, field }: ControlProps, outline: Outline): [string, string][] {
  if (field.control === 'choice') return field.options.map((option) => [option, optionLabel(option)]);
  if (field.control === 'number') {
    const length = Math.min(field.max, longestCount) - field.min + 1;
    return Array.from({ length }, (_, step) => [String(field.min + step), String(field.min + step)]);
  }
  if (field.control === 'page')
    return (outline.root.children.pages ?? [])
      .map((page): [string, string] => [String(page.values.path), named(page)])
      .sort(([, a], [, b]) => a.localeCompare(b));
  const targets =
    field.control === 'section'
      ? pageOf(part, outline)?.children.blocks
      : outline.parts.get('collections')?.children.vendorCategories;
  return (targets ?? []).map((target) => [target.id, named(target)]);
}

function valuesFor({ field }: ControlProps, chosen: string): FieldValues {
  // The section was one of the page that the link led to before.
  if (field.control === 'page') return { [field.name]: chosen, section: null };
  return { [field.name]: chosen === '' ? null : field.control === 'number' ? Number(chosen) : chosen };
}

export function SelectControl(props: ControlProps): ReactNode {
  const { id, part, field } = props;
  const { outline } = useEdited();
  const options = optionsOf(props, outline);
  const value = field.control === 'page' ? String(pageOf(part, outline)?.values.path) : textOf(props);
  return (
    <select
      id={id}
      className={selectClass}
      value={value}
      onChange={({ target }) => setValues(part, valuesFor(props, target.value))}
    >
      {field.isOptional && <option value="">{blanks[field.control]}</option>}
      {value !== '' && !options.some(([each]) => each === value) && (
        <option value={value}>No longer there</option>
      )}
      {options.map(([each, label]) => (
        <option key={each} value={each}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function SwitchControl({ id, part, field }: ControlProps): ReactNode {
  const off = field.isOptional ? null : false;
  return (
    <input
      id={id}
      type="checkbox"
      checked={part.values[field.name] === true}
      onChange={({ target }) => setValues(part, { [field.name]: target.checked || off })}
    />
  );
}
