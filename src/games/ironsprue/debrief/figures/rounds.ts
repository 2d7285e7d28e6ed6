import { hullShares } from '../../../../engine/ironsprue/flow/rounds';
import { isAlive, teamOf } from '../../../../engine/ironsprue/model/lookup';
import type { State } from '../../../../engine/ironsprue/model/state';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import { boardIn } from '../../../../engine/ironsprue/scene';
import { type Played, walk } from './walk';
import { hull as hullOf } from '../../../../engine/ironsprue/mech/stats';
import { sum } from '../../../../engine/core/sum';
import type { Side } from '../../../../engine/core/sides';

export interface RoundStanding {
  /** The first is the start: round 0, or the one before a staged game's. A round that was not played out is given as far as it went. */
  round: number;
  score: [number, number];
  hull: [number, number];
}

function standing(state: State): RoundStanding {
  const [first, second] = hullShares(state);
  const fielded = (side: Side): number => sum(teamOf(state, side).map(hullOf));
  const hull: RoundStanding['hull'] = state.round === 0 ? [fielded(0), fielded(1)] : [first.left, second.left];
  return { round: state.round, score: [...state.score], hull };
}

/** The score and the survivors' Hull as each round ended. */
export function standings(played: Played): RoundStanding[] {
  const rounds = new Map<number, RoundStanding>();
  let fielded: State | null = null;
  for (const { event, state } of walk(played)) {
    if (event.type === 'teamsRevealed') fielded = state;
    if (['teamsRevealed', 'wearCarried', 'roundEnded'].includes(event.type)) rounds.set(state.round, standing(state));
    if (event.type === 'situationStaged') {
      rounds.clear();
      rounds.set(event.round - 1, { ...standing(state), round: event.round - 1 });
    }
  }
  if (fielded) rounds.set(fielded.round, standing(fielded));
  return [...rounds.values()];
}

/** For each mech that ever did, the rounds in which it stood in a zone that scored. */
export function zoneRounds(played: Played): Map<MechId, number> {
  const held = new Map<MechId, number>();
  for (const moment of walk(played)) {
    const { event, state } = moment;
    if (event.type !== 'zonesScored') continue;
    const { zones } = boardIn(moment);
    for (const { id, side, hex } of state.mechs.filter(isAlive)) {
      if (zones.some((zone, index) => event.holders[index] === side && zone.includes(hex)))
        held.set(id, (held.get(id) ?? 0) + 1);
    }
  }
  return held;
}
