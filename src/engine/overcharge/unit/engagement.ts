import { apart, type Spot, spotOf } from '../board/space';
import { battleOf, characterOf } from '../model/state';
import { isEmpty, isPresent, isStunned, type Unit } from '../model/unit';
import type { Scene } from '../scene';

/** O18. The Downed, the Stunned and empty mechs engage nobody. */
export const canEngage = (unit: Unit): boolean => isPresent(unit) && !unit.downed && !isStunned(unit) && !isEmpty(unit);

/** O25. It has Disengaged in its turn, which is still going on. */
export function hasDisengaged({ state }: Scene, unit: Unit): boolean {
  const { turn } = battleOf(state);
  return turn?.disengaged === true && characterOf(state, unit)?.id === turn.unit;
}

/** O18. The hostiles that engage a unit where it is, or would on another spot. */
export function engagersOf(scene: Scene, unit: Unit, spot: Spot = spotOf(scene, unit)): Unit[] {
  if (hasDisengaged(scene, unit)) return [];
  return scene.state.units.filter(
    (other) => other.side !== unit.side && canEngage(other) && apart(spot, spotOf(scene, other)) <= 1,
  );
}

export const isEngaged = (scene: Scene, unit: Unit): boolean => engagersOf(scene, unit).length > 0;
