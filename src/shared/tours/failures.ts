import { writeFailureText } from '../data-problems';
import { tourLimits } from './tour';

export const tourFailureText = {
  ...writeFailureText,
  'too-many': `there are ${tourLimits.tours} tours already, which is the limit`,
  'no-such-lead': 'the lead has been erased',
  'no-slides': 'none of its slides is left in the site',
  'no-answer': 'Vitrine did not answer',
};
export type TourFailure = keyof typeof tourFailureText;
