import type { ReactNode } from 'react';
import type { Sample } from '@shared/brand/samples';
import { HideButton } from '../editing/buttons';
import { useEdited } from '../editing/content';
import { goToPart } from '../editing/place';
import { Row } from '../editing/row';
import { leftToReplace } from './wording';

/** Each leads to the first of its texts that is still invented. */
export function SampleRows({
  samples,
  onOpenBrand,
}: {
  samples: Sample[];
  onOpenBrand?: () => void;
}): ReactNode {
  const { parts } = useEdited().outline;
  return samples.map((sample) => {
    const [part, first] = [parts.get(sample.id), sample.left?.[0]];
    const open = first ? () => goToPart(first.part, first.field) : onOpenBrand;
    return (
      <Row key={sample.id} name={sample.name} note={leftToReplace(sample)} onClick={open}>
        {part && <HideButton part={part} />}
      </Row>
    );
  });
}
