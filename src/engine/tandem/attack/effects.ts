import { anyOf, diceSum, rollMany } from '../../core/dice';
import { sum } from '../../core/sum';
import { heatLeft, type Unit } from '../model/unit';
import type { Weapon } from '../pack/catalogue';
import { indexOf } from '../pack/lookup';
import { emit, type Play } from '../scene';
import { spendHeat } from '../unit/heat';
import { releaseParted } from '../unit/holds';
import { workingSystems } from '../unit/systems';

export const isStructure = ({ spec }: Unit): boolean => spec.seats.length === 0;

export function knockProne(play: Play, unit: Unit): void {
  if (unit.prone || isStructure(unit)) return;
  emit(play, { type: 'knockedProne', unit: unit.id });
  releaseParted(play);
}

/** T29. Extra Plating is only Metal, so there is nothing in it to disable. */
function harpoon(play: Play, unit: Unit, weapon: Weapon): void {
  const systems = workingSystems(unit).filter((id) => indexOf(play.pack).modules.get(id)?.effect !== 'metal');
  if (systems.length === 0 || weapon.turns === undefined) return;
  const system = anyOf(systems, play.dice);
  const { count, sides, bonus } = diceSum(weapon.turns);
  const faces = rollMany(play.dice, count, sides, 'turns');
  const turns = Math.max(1, sum(faces) + bonus);
  emit(play, { type: 'disabled', unit: unit.id, system, turns, sides, faces, veiled: unit.veil.block });
}

/** T23. What a Direct Hit does to a mech that it has left standing. */
export function applyEffect(play: Play, unit: Unit, weapon: Weapon): void {
  if (isStructure(unit)) return;
  if (weapon.effect === 'prone') knockProne(play, unit);
  if (weapon.effect === 'drain') spendHeat(play, unit, Math.min(weapon.drain ?? 0, heatLeft(unit)), 'drain');
  if (weapon.effect === 'hold') emit(play, { type: 'held', unit: unit.id, by: null });
  if (weapon.effect === 'disable') harpoon(play, unit, weapon);
}
