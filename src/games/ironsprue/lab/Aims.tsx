import type { ReactNode } from 'react';
import { GAMES_FOR_AIMS, suitsAims } from '../trials/aims';
import { Card } from '../../../ui/kit/Card';
import type { PanelProps } from './panel';
import { AimsTable } from '../../../ui/lab/AimsTable';

export function Aims({ run: { batch }, results }: PanelProps): ReactNode {
  const caution = suitsAims(batch, results)
    ? 'Each goes by its figure alone, whatever its interval.'
    : `They are set for ${GAMES_FOR_AIMS.toLocaleString('en-GB')} or more Veteran games on the zoned maps, with the kits or random builds. For this run they are only a hint.`;
  return (
    <Card title="The aims of a balanced pack" note={caution}>
      <AimsTable aims={results.aims} />
    </Card>
  );
}
