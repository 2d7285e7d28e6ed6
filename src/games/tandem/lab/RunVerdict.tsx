import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import { Duel, editsBy, VerdictCard } from '../../../ui/lab/VerdictCard';
import { packFormat } from '../files/packFormat';
import { isUneven } from '../trials/batch';
import { chassisPortrait } from './pictures';
import type { PanelProps } from './run';
import { verdictOf } from './verdict';

const editsIn = editsBy(packFormat);

export function RunVerdict({ run }: Pick<PanelProps, 'run'>): ReactNode {
  const { batch, summary } = run;
  const portrait = (side: Side): ReactNode => {
    const [crew] = batch.rosters[side]?.crews ?? [];
    return crew && chassisPortrait(batch.pack, crew.chassis, side, crew.additions);
  };
  const facing = !batch.against && (batch.mode === 'career' || isUneven(batch));
  return (
    <VerdictCard
      run={run}
      verdict={verdictOf(run)}
      edits={editsIn(batch)}
      untriedHint="Enemies and missions need Careers, additions and templates a higher level, and a new map needs Balance."
    >
      {facing && <Duel contenders={summary.contenders} art={portrait} />}
    </VerdictCard>
  );
}
