import type { ReactNode } from 'react';
import { judgeAims } from '../../../sim/aims';
import { editionsOf } from '../../../sim/batch';
import { Card } from '../../kit/Card';
import type { LabTypes, PanelOf } from '../panel';
import { AimsTable } from './AimsTable';
import { useAims } from './context';

const HOW_TO_READ = 'An aim is met or missed only once the whole 95% interval lies inside it or outside it.';

export function AimsPanel({ run: { batch, tally, summary }, figures }: PanelOf<LabTypes>): ReactNode {
  const { pack } = useAims();
  const columns = editionsOf(batch).map((edition) => ({
    heading: batch.against ? (edition === 0 ? 'Before' : 'After') : 'Found',
    judged: judgeAims(figures, batch, tally, edition),
  }));
  const setFor = figures.aimsAreFor?.(batch, summary);
  const caution = setFor ? ` The standard aims are set for ${setFor}. For this run they are only a hint.` : '';
  return (
    <Card title={`The aims of ${pack.name}`} note={HOW_TO_READ + caution}>
      <AimsTable columns={columns} />
    </Card>
  );
}
