import { z } from 'zod';
import type { BlockOf } from '../content/blocks';
import { textLimitFilledIn } from '../content/parts';
import { withoutIsolates } from '../text-direction';

const words = z.string().overwrite(withoutIsolates).max(textLimitFilledIn);

/** Self-contained, so that a stored lead still reads right after the questions have changed. */
export const selfCheckResult = z.object({
  /** Weakest first. A score runs from 0 to 100. */
  pillars: z
    .array(
      z.object({
        id: words,
        title: words,
        score: z.int().min(0).max(100),
        answers: z.array(z.object({ question: words, answer: words })).max(10),
      }),
    )
    .max(12),
});
export type SelfCheckResult = z.infer<typeof selfCheckResult>;

/** For each question's id, the place of the chosen option. Options run from the worst to the best. */
export type Answers = Partial<Record<string, number>>;

/** Nothing until every question is answered. Pillars that tie keep their order. */
export function scoreSelfCheck(
  { pillars, options }: Pick<BlockOf<'self-check'>, 'pillars' | 'options'>,
  answers: Answers,
): SelfCheckResult | undefined {
  if (pillars.some(({ questions }) => questions.some(({ id }) => answers[id] === undefined)))
    return undefined;

  const scored = pillars.map(({ id, title, questions }) => {
    const points = questions.reduce((sum, question) => sum + (answers[question.id] ?? 0), 0);
    return {
      id,
      title,
      score: Math.round((100 * points) / (questions.length * (options.length - 1))),
      answers: questions.map(({ id, text }) => ({
        question: text,
        answer: options[answers[id] ?? 0]?.text ?? '',
      })),
    };
  });
  return { pillars: scored.sort((a, b) => a.score - b.score) };
}

/** Each pillar counts the same. Rounding never makes 100 of a result that has a gap. */
export function overallScore(pillars: { score: number }[]): number {
  const mean = pillars.reduce((sum, { score }) => sum + score, 0) / Math.max(1, pillars.length);
  return mean === 100 ? 100 : Math.min(99, Math.round(mean));
}

export interface Verdict {
  overall: number;
  level: 'early' | 'midway' | 'advanced' | 'strong';
  /** One or two that lag behind the rest, or all that share the lowest score. Never one with full marks. */
  weakest: SelfCheckResult['pillars'];
}

/** What a result means. Of pillars that tie, none is called weaker than another. */
export function verdictOn({ pillars }: SelfCheckResult): Verdict {
  const overall = overallScore(pillars);
  const [lowest, , third] = pillars;
  const weakest = pillars.filter(
    ({ score }) => score < 100 && (score === lowest?.score || score < (third?.score ?? 100)),
  );
  const level = overall === 100 ? 'strong' : overall >= 75 ? 'advanced' : overall >= 40 ? 'midway' : 'early';
  return { overall, level, weakest };
}

const advisedPillars = 2;

export interface Advice {
  /** Why these pillars come first. */
  start: 'noGap' | 'even' | 'tied' | 'weakestOne' | 'weakest';
  advised: SelfCheckResult['pillars'];
}

/** Where to start, as both the screen and the printed report say it. */
export function adviceOn(result: SelfCheckResult): Advice {
  const { weakest } = verdictOn(result);
  const advised = weakest.slice(0, advisedPillars);
  if (weakest.length === 0) return { start: 'noGap', advised };
  if (weakest.length === result.pillars.length) return { start: 'even', advised };
  if (weakest.length > advisedPillars) return { start: 'tied', advised };
  return { start: weakest.length === 1 ? 'weakestOne' : 'weakest', advised };
}
