import { harm } from '../attack/harm';
import type { UnitId } from '../model/terms';
import { isPresent, type Unit } from '../model/unit';
import type { Pack } from '../pack/pack';
import { emit, type Play, type Scene } from '../scene';
import { hasTrait, speedOf } from '../unit/stats';

/** O10. Before any Brace. */
export function fallDamage(pack: Pack, hexes: number): number {
  const { falling } = pack.numbers;
  return Math.floor(hexes / falling.hexes) * falling.damage;
}

/** O10. A fall that hurts leaves it Prone. */
export function crash(play: Play, unit: Unit, hexes: number, by: UnitId | null): void {
  const total = fallDamage(play.pack, hexes);
  emit(play, { type: 'fell', unit: unit.id, hexes, altitude: 0 });
  const hurt = total > 0 && harm(play, unit, total, { type: 'kinetic', piercing: true }, { cause: 'fall', by }) > 0;
  if (hurt && isPresent(unit) && !unit.downed && !unit.prone) emit(play, { type: 'knockedProne', unit: unit.id });
}

/** O10. One round's fall from the air. Nobody can be under a flier, so it comes down where it is. */
export function drop(play: Play, unit: Unit, by: UnitId | null): void {
  const now = Math.min(unit.altitude, play.pack.numbers.falling.perRound);
  const hexes = unit.fallen + now;
  if (now < unit.altitude) emit(play, { type: 'fell', unit: unit.id, hexes, altitude: unit.altitude - now });
  else crash(play, unit, hexes, by);
}

/** O9. */
export const canFly = (scene: Scene, unit: Unit): boolean =>
  hasTrait(scene, unit, 'flight') && !unit.prone && speedOf(scene, unit) > 0;
