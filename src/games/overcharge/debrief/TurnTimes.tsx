import type { ReactNode } from 'react';
import { GM, unitOf } from '../../../engine/overcharge/model/state';
import { grouped } from '../../../sim/arithmetic';
import { useSeats } from '../../../store/match/hooks';
import { Pace, Times } from '../../../ui/debrief/Pace';
import type { Played } from '../words/figures/played';
import { unitName } from '../words/names';

/** The squads' pilots, and the GM's characters too if a person plays them. */
export function TurnTimes({ game: { state, ms, result, turns } }: { game: Played }): ReactNode {
  const withGm = useSeats()[GM].kind === 'person';
  const shown = turns.filter(({ member, side }) => member !== null || side !== GM || withGm);
  const rows = [...grouped(shown, ({ character }) => character)]
    .sort(([a], [b]) => a - b)
    .map(([character, own]) => ({ name: unitName(state, character), side: unitOf(state, character).side, turns: own }));
  return (
    <Pace ms={ms} ended={result !== null}>
      <Times heading="Turn" rows={rows} />
    </Pace>
  );
}
