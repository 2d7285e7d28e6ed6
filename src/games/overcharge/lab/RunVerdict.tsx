import type { ReactNode } from 'react';
import { Duel, editsBy, VerdictCard } from '../../../ui/lab/VerdictCard';
import { packFormat } from '../files/packFormat';
import { isUneven } from '../trials/batch';
import { squadPortrait } from './pictures';
import type { PanelProps } from './run';
import { verdictOf } from './verdict';

const editsIn = editsBy(packFormat);
const UNTRIED = 'Try an enemy or a battle under Sorties, and a new map under Balance. Give new gear to a squad.';

export function RunVerdict({ run }: Pick<PanelProps, 'run'>): ReactNode {
  const { batch, summary } = run;
  const { pack, against, mode, rosters } = batch;
  return (
    <VerdictCard run={run} verdict={verdictOf(run)} edits={editsIn(batch)} untriedHint={UNTRIED}>
      {!against && (mode === 'sortie' || isUneven(batch)) && (
        <Duel contenders={summary.contenders} art={(side) => squadPortrait(pack, rosters[side], side)} />
      )}
    </VerdictCard>
  );
}
