import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import { crewsRefusal } from '../../../engine/tandem/crew/muster';
import type { MenuItem } from '../../../ui/kit/Menu';
import { RosterMenu } from '../../../ui/lab/RosterMenu';
import { shelf } from '../bench/rosters';
import type { Roster } from '../files/roster';
import { type Batch, crewsIn, DEALT_NAME, type Entrant, entrantOf } from '../trials/batch';
import { useSetup } from './form';

/** Dealt crews, or a roster from the bench. Choosing one raises the level to its own, if that is higher. */
export function RosterField({ batch, side }: { batch: Batch; side: Side }): ReactNode {
  const { pack, rosters } = batch;
  const needed = crewsIn(batch, pack);
  const choose = (entrant: Entrant | null, level = 0): void =>
    useSetup.setState({
      rosters: side === 0 ? [entrant, rosters[1]] : [rosters[0], entrant],
      level: Math.max(level, batch.level),
    });
  const itemOf = (roster: Roster): MenuItem => {
    const entrant = entrantOf(roster, needed);
    const refusal = crewsRefusal(pack, entrant.crews, needed, roster.level);
    return refusal
      ? { label: roster.name, note: refusal.message }
      : { label: roster.name, note: `Level ${roster.level}`, run: () => choose(entrant, roster.level) };
  };
  const dealt = { label: DEALT_NAME, note: 'Fresh for each pair of duels', run: () => choose(null) };
  return <RosterMenu {...{ shelf, side, itemOf }} chosen={rosters[side]} usual={dealt} />;
}
