import { z } from 'zod';
import { cleanLine, cleanText } from '../clean-text';
import { line, pictureUrl, text } from './parts';

const typedLine = z.string().overwrite(cleanLine).pipe(line);
const typedText = z.string().overwrite(cleanText).pipe(text);

/** What the Cases page's own edit mode may change on a story or a client. */
export const editableFields = z
  .strictObject({
    name: typedLine,
    industry: typedLine,
    project: typedText,
    results: typedText,
    testimonial: typedText,
    representative: typedLine,
    logo: pictureUrl,
  })
  .partial();
export type EditableFields = z.infer<typeof editableFields>;
