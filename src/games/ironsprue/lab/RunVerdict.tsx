import type { ReactNode } from 'react';
import { memoByIdentity } from '../../../engine/core/memo';
import type { Side } from '../../../engine/core/sides';
import { assemble } from '../../../engine/ironsprue/build/assemble';
import { Duel, SAME_PACKS, VerdictCard } from '../../../ui/lab/VerdictCard';
import { Portrait } from '../art/Portrait';
import { type Batch, isDuel } from '../trials/batch';
import { packChanges } from '../words/packChanges';
import { slotChanges } from './edit';
import type { Run } from './run';
import { verdictOf } from './verdict';

/** What is being tested, in words. Two rosters with little in common are not an edit. */
const editsIn = memoByIdentity(({ pack, against, rosters }: Batch): string[] => {
  if (against) {
    const texts = packChanges(pack, against).map(({ text }) => text);
    return texts.length > 0 ? texts : [SAME_PACKS];
  }
  if (typeof rosters === 'string') return [];
  const changes = slotChanges(pack, rosters[1].mechs, rosters[0].mechs);
  return new Set(changes.map(({ place }) => place)).size > 2 ? [] : changes.map(({ text }) => text);
});

export function RunVerdict({ run }: { run: Run }): ReactNode {
  const { batch, summary } = run;
  const { pack, against, rosters } = batch;
  const portrait = (side: Side): ReactNode => {
    const build = typeof rosters !== 'string' && rosters[side].mechs[rosters[side].always ?? 0];
    return build && <Portrait spec={assemble(pack, build)} side={side} />;
  };
  return (
    <VerdictCard
      run={run}
      verdict={verdictOf(run)}
      edits={editsIn(batch)}
      untriedHint="A part needs a kit or Random builds, and a new map needs Balance."
    >
      {!against && isDuel(batch) && <Duel contenders={summary.contenders} art={portrait} />}
    </VerdictCard>
  );
}
