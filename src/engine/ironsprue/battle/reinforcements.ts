import { present } from '../../core/inconsistency';
import { type Side, SIDES } from '../../core/sides';
import { kinship } from '../build/kinship';
import { battleOf, isReinforcement, teamOf } from '../model/lookup';
import type { State } from '../model/state';
import { emit, type Play, type Scene } from '../scene';
import { homeHexes, isFree } from './areas';
import { battleSpec } from './specs';

/** L4. Whether a side has a reinforcement that has not come. */
export const awaitsReinforcement = (state: State, side: Side): boolean =>
  state.battle?.setup.sides[side].reinforcement !== undefined &&
  !teamOf(state, side).some((mech) => isReinforcement(state, mech));

export const hasRoomAtHome = (scene: Scene, side: Side): boolean =>
  homeHexes(scene, side).some((hex) => isFree(scene, hex));

/** L4, D3. Any mech that its side fielded can make its Ability work, but it makes none of theirs. */
export function bringReinforcement(play: Play, side: Side): void {
  const own = battleOf(play.state).setup.sides[side];
  const spec = battleSpec(play.pack, own, { build: present(own.reinforcement, 'reinforcement').build });
  const kin = teamOf(play.state, side).find((ally) => kinship(spec.pilot, ally.spec.pilot));
  emit(play, { type: 'reinforcementCame', side, rosterPlace: own.mechs.length, spec, abilityThrough: kin?.id ?? null });
}

/** L4. One that finds no room waits for the next round. */
export function bringThoseDue(play: Play): void {
  const { state } = play;
  for (const side of SIDES) {
    const due = state.battle?.setup.sides[side].reinforcement?.round ?? Infinity;
    if (due <= state.round && awaitsReinforcement(state, side) && hasRoomAtHome(play, side))
      bringReinforcement(play, side);
  }
}
