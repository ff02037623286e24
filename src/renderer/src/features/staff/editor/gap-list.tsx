import { CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { takesTranslation } from '@shared/content/set-values';
import type { Gap } from '@shared/content/gaps';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card, EmptyState } from '@/ui/screen';
import type { Box } from './editing/changes';
import { useEdited } from './editing/content';
import { goToPartIn } from './editing/place';
import { Original, TranslationField } from './form/translation-field';
import styles from './form/translations.module.css';
import { fieldLabel, whereIs } from './editing/wording';

const cardsAtATime = 20;

const textKey = ({ part, field }: Box) => `${part.id} ${field.name}`;
const gapKey = (gap: Box) => `${textKey(gap)} ${gap.language}`;

/** Every gap since the list was opened. The first letter typed closes a gap, and its box must stay. */
function useListed(): Box[] {
  const { outline, gaps } = useEdited();
  const [met, setMet] = useState<Gap[]>(gaps);
  const known = new Set(met.map(gapKey));
  const fresh = gaps.filter((gap) => !known.has(gapKey(gap)));
  if (fresh.length > 0) setMet([...met, ...fresh]);

  return met.flatMap(({ part: { id }, field, language }) => {
    const part = outline.parts.get(id);
    return part && takesTranslation(part, field, language) ? { part, field, language } : [];
  });
}

function TextCard({ boxes }: { boxes: Box[] }): ReactNode {
  const { gaps } = useEdited();
  const [first] = boxes;
  if (!first) return null;
  const { part, field, language } = first;
  const tools = (
    <>
      {!gaps.some((gap) => textKey(gap) === textKey(first)) && <Badge look="blue">Done</Badge>}
      <Button look="quiet" onClick={() => goToPartIn(language, part)}>
        Go to it
      </Button>
    </>
  );
  return (
    <Card title={`${whereIs(part)}: ${fieldLabel(field.name)}`} tools={tools}>
      <Original part={part} field={field} />
      <div className={styles.languages}>
        {boxes.map((box) => (
          <TranslationField key={box.language} {...box} isListed />
        ))}
      </div>
    </Card>
  );
}

/** A card for each text that is missing or stale, with a box for each language that lacks it. */
export function GapList(): ReactNode {
  const texts = [...Map.groupBy(useListed(), textKey)];
  const [limit, setLimit] = useState(cardsAtATime);
  if (texts.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title="Nothing is left to translate">
        <p>A text comes here when you add it, or change its original.</p>
      </EmptyState>
    );
  }
  return (
    <>
      {texts.slice(0, limit).map(([key, boxes]) => (
        <TextCard key={key} boxes={boxes} />
      ))}
      {texts.length > limit && (
        <Button look="outline" onClick={() => setLimit(limit + cardsAtATime)}>
          Show more ({texts.length - limit} left)
        </Button>
      )}
    </>
  );
}
