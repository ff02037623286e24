import { useState, type ReactNode, type SubmitEvent } from 'react';
import type { Standing } from '@shared/claims/claims';
import { changingFigures, figureIn, type Wordings } from '@shared/claims/answers';
import { languages, languageTable, type Language } from '@shared/language';
import { Button } from '@/ui/button';
import { TextField } from '@/ui/field';
import { Actions } from '@/ui/screen';
import { useEdited } from '../editing/content';
import styles from './claims.module.css';
import type { Left } from './claims-left';
import { useTypedAnswer } from './typed-answer';

const figureLimit = 30;

interface Props {
  standing: Standing;
  left: Left;
  onSaved: () => void;
}

/** Each figure is typed once. The other languages follow it in their own style, until they are typed in too. */
export function FigureForm({ standing, left, onSaved }: Props): ReactNode {
  const { outline } = useEdited();
  const { claim } = standing;
  const { figures = [] } = claim;
  const draft = useTypedAnswer(claim, 'figures');
  const typed: Wordings[] = draft.rows ?? figures.map(() => ({}));
  const [wasTried, setTried] = useState(false);
  const written: Wordings[] = figures.map((figure, at) => {
    const english = typed[at]?.en?.trim() ?? '';
    const inEach = languages.map(
      (each) => [each, typed[at]?.[each]?.trim() || figureIn(each, english, figure)] as const,
    );
    return Object.fromEntries(inEach);
  });

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    setTried(true);
    if (!written.every(({ en }) => en)) return;
    if (await draft.save(typed, changingFigures(outline, standing, written, left.shipped))) onSaved();
  }
  const type = (at: number, language: Language, text: string) =>
    draft.type(typed.with(at, { ...typed[at], [language]: text }));

  return (
    <form className={styles.form} onSubmit={(event) => void save(event)}>
      {figures.map((figure, at) => (
        <div key={figure.label} className={styles.boxes}>
          <TextField
            label={figure.label}
            placeholder={`In place of ${figure.en}`}
            autoFocus={at === 0}
            maxLength={figureLimit}
            value={typed[at]?.en ?? ''}
            error={wasTried && !written[at]?.en ? 'Type your own figure.' : undefined}
            onChange={({ target }) => type(at, 'en', target.value)}
          />
          {left.languages
            .filter((language) => language !== 'en')
            .map((language) => (
              <TextField
                key={language}
                label={`In ${languageTable[language].label}`}
                lang={language}
                maxLength={figureLimit}
                value={typed[at]?.[language] ?? written[at]?.[language]}
                onChange={({ target }) => type(at, language, target.value)}
              />
            ))}
        </div>
      ))}
      <Actions>
        <Button type="submit">Change it everywhere</Button>
      </Actions>
    </form>
  );
}
