// Questions about the stand's talks. Their answers depend on the clock, which the index knows nothing of.

import type { Answer } from '@shared/chat/answer';
import { nowAndNext, standingsAt, type Talk, type WallTime } from '@shared/content/agenda';
import { whenBilled, whoAndWhere } from '@/blocks/parts/talk-words';
import type { Entry } from './entries';
import type { Witness } from './evidence';
import { answerFrom } from './quote';
import type { SiteSearch } from './site-search';
import { wordsOf } from './words';

const setOf = (words: string): Set<string> => new Set(wordsOf(words));

const cues = {
  talk: setOf(`talk talks agenda presentation presentations keynote conférence conférences exposé exposés
    محاضرة المحاضرة محاضرات المحاضرات مداخلة المداخلة مداخلات المداخلات`),
  /** These mean a talk only beside a word of time. */
  vague:
    setOf(`programme program schedule timetable session sessions workshop workshops atelier ateliers séance
    برنامج البرنامج عرض العرض عروض العروض جلسة الجلسة ورشة الورشة`),
  /** These mean a talk only beside its speaker or its subject. */
  speaking: setOf(
    'speak speaks speaking talking presenting presents parle intervient présente يتحدث تتحدث يحاضر تحاضر',
  ),
  time: setOf(`when time next now today tomorrow upcoming coming current start starts begin begins later
    quand heure prochain prochaine prochains prochaines suivant suivante maintenant cours moment aujourd hui jour demain commence
    متى وقتاش موعد وقت ساعة القادم القادمة التالي التالية المقبل المقبلة الموالي الموالية الآن توة اليوم غدا يبدأ تبدأ`),
  stand: setOf('stand booth here lieu الجناح جناحكم'),
};

/** "Can we talk now?" and "talk to an expert" ask for a person. */
const asVerb =
  /\b(?:(?:i|we|you|to|s|can|please) (?:talk|speak|schedule)|(?:talk|speak)(?:ing)? (?:to|with))\b/;

interface Listed {
  entry: Entry;
  talk: Talk;
}

function listedIn(entries: Entry[]): Listed[] {
  return entries.flatMap((entry) => {
    const talk = entry.block.kind === 'agenda' && entry.block.talks.find(({ id }) => id === entry.item);
    return talk ? { entry, talk } : [];
  });
}

/** The talk that has all of these words, but for small ones. Of one that is given twice, the one still to be caught. */
function named(words: string[], listed: Listed[], witnesses: Witness[], now: WallTime): Entry | undefined {
  const has = ({ id }: Entry, word: string) =>
    witnesses.some((each) => (each.ofWord(word).get(id) ?? 0) > 0.75);
  const isSmall = (word: string) => witnesses.some(({ phrases }) => phrases.isLight(word));
  const fitting = listed.filter(
    ({ entry }) =>
      words.some((word) => has(entry, word)) && words.every((word) => has(entry, word) || isSmall(word)),
  );
  const standingOf = standingsAt(now, []);
  return (fitting.find(({ talk }) => standingOf(talk) !== 'past') ?? fitting.at(-1))?.entry;
}

function whatIsOn(listed: [Listed, ...Listed[]], search: SiteSearch, now: WallTime): Answer {
  const { wording } = search.edition;
  const billed = nowAndNext(
    now,
    listed.map(({ talk }) => talk),
  );
  const lines = billed.map((each) =>
    [
      `${wording.t(`agenda.${each.standing}`)} · ${whenBilled(each, now, wording)}`,
      each.talk.title,
      whoAndWhere(each.talk),
    ]
      .filter(Boolean)
      .join('\n'),
  );
  const { entry } = listed.find(({ talk }) => talk === billed[0]?.talk) ?? listed[0];
  return { ...answerFrom(entry, search, () => 0), quote: lines.join('\n\n') || wording.t('agenda.over') };
}

/** Nothing, unless the site has an agenda and the question is plainly about it. */
export function talkAnswer(
  question: string,
  search: SiteSearch,
  witnesses: Witness[],
  now: WallTime,
): Answer | undefined {
  const [first, ...others] = listedIn(search.entries);
  const words = wordsOf(question);
  if (!first || asVerb.test(words.join(' '))) return undefined;

  const says = (cue: keyof typeof cues) => words.some((word) => cues[cue].has(word));
  const subject = words.filter(
    (word) =>
      !Object.values(cues).some((cue) => cue.has(word)) &&
      !witnesses.some(({ phrases }) => phrases.isFiller(word)),
  );
  if (subject.length === 0) {
    const isAsked = says('talk') || ((says('vague') || says('speaking')) && says('time'));
    return isAsked ? whatIsOn([first, ...others], search, now) : undefined;
  }
  const isAboutOne = says('talk') || says('speaking') || (says('vague') && says('time'));
  const entry = isAboutOne ? named(subject, [first, ...others], witnesses, now) : undefined;
  return entry && answerFrom(entry, search, () => 0);
}
