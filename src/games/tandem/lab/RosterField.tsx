import { type ReactNode, useEffect } from 'react';
import type { Side } from '../../../engine/core/sides';
import { crewsRefusal } from '../../../engine/tandem/crew/muster';
import { Menu, type MenuItem } from '../../../ui/kit/Menu';
import { loadRosters, useRosters } from '../bench/rosters';
import { type Batch, crewsIn, DEALT_NAME, type Entrant, entrantOf } from '../trials/batch';
import { useSetup } from './form';

/** Dealt crews, or a roster from the bench. Choosing one raises the level to its own, if that is higher. */
export function RosterField({ batch, side }: { batch: Batch; side: Side }): ReactNode {
  const stored = useRosters((store) => store.rosters);
  useEffect(() => void loadRosters(), []);
  const { pack, rosters } = batch;
  const needed = crewsIn(batch, pack);
  const choose = (entrant: Entrant | null, level = 0): void =>
    useSetup.setState({
      rosters: side === 0 ? [entrant, rosters[1]] : [rosters[0], entrant],
      level: Math.max(level, batch.level),
    });
  const items = stored.map(({ roster }): MenuItem => {
    const entrant = entrantOf(roster, needed);
    const refusal = crewsRefusal(pack, entrant.crews, needed, roster.level);
    return refusal
      ? { label: roster.name, note: refusal.message }
      : { label: roster.name, note: `Level ${roster.level}`, run: () => choose(entrant, roster.level) };
  });
  const dealt = { label: DEALT_NAME, note: 'Fresh for each pair of duels', run: () => choose(null) };
  const chosen = rosters[side]?.name ?? DEALT_NAME;
  return <Menu label={chosen} name={`Roster ${side + 1}: ${chosen}`} items={[dealt, ...items]} />;
}
