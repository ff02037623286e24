import type { ReactNode } from 'react';
import { placeOfText } from '@shared/texts/labels';
import { isUnseen, textId, type Version } from '@shared/texts/versions';
import { groupBy } from '@shared/group-by';
import { useSite } from '@/domain/site';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { textsAtATime, useSearch } from './search-state';
import styles from './texts.module.css';

interface Props<Result> {
  results: Result[];
  versionOf: (result: Result) => Version;
  children: (result: Result) => ReactNode;
}

/** Each text under its place, with a line for each language. */
export function ResultList<Result>({ results, versionOf, children }: Props<Result>): ReactNode {
  const settings = useSite((view) => view.settings);
  const limit = useSearch((search) => search.limit);
  const texts = [...groupBy(results, (result) => textId(versionOf(result)))];
  return (
    <>
      <ul aria-label="Results" className={styles.results}>
        {texts.slice(0, limit).map(([id, lines]) => {
          const [version] = lines.map(versionOf);
          return (
            version && (
              <li key={id}>
                <h3>
                  {placeOfText(version, settings)} {isUnseen(version.part) && <Badge>Hidden</Badge>}
                </h3>
                {lines.map(children)}
              </li>
            )
          );
        })}
      </ul>
      {texts.length > limit && (
        <Button look="outline" onClick={() => useSearch.setState({ limit: limit + 3 * textsAtATime })}>
          Show more ({(texts.length - limit).toLocaleString('en')} left)
        </Button>
      )}
    </>
  );
}
