import type { Hex } from '../../core/hex';
import { harm, rollDamage, type Source } from '../attack/harm';
import { footprintAt, footprintOf } from '../board/footprint';
import type { Hazard } from '../board/mapSchema';
import { isPresent, type Unit } from '../model/unit';
import { damageSum } from '../pack/terms';
import { boardIn, emit, type Play, type Scene } from '../scene';
import { engineeringCheck, rollCheck } from '../unit/checks';
import { hasTrait } from '../unit/stats';

const SEVERITIES = ['minor', 'major', 'extreme'];

export interface HazardMet {
  hazard: Hazard;
  hex: Hex;
}

/** O11. The worst hazard among some hexes, unless it could not strike the unit now. */
export function hazardAmong(scene: Scene, unit: Unit, hexes: readonly Hex[]): HazardMet | null {
  const { hazards } = boardIn(scene);
  let worst: HazardMet | null = null;
  for (const hex of hexes) {
    const hazard = hazards[hex];
    if (hazard && (!worst || SEVERITIES.indexOf(hazard.severity) > SEVERITIES.indexOf(worst.hazard.severity)))
      worst = { hazard, hex };
  }
  return worst && !unit.scorched && !hasTrait(scene, unit, 'sealed') ? worst : null;
}

/** The hexes that a unit newly fills on a route from a hex. */
export function hexesEntered(unit: Unit, from: Hex, route: readonly Hex[]): Hex[] {
  return route.flatMap((hex, step) => {
    const before = footprintAt(unit, route[step - 1] ?? from);
    return footprintAt(unit, hex).filter((each) => !before.includes(each));
  });
}

/** O11. Once a turn, and only on the ground. */
export function meetHazard(play: Play, unit: Unit, hexes: readonly Hex[] = footprintOf(unit)): void {
  const met = isPresent(unit) && unit.altitude === 0 && hazardAmong(play, unit, hexes);
  if (!met) return;
  const { hazard, hex } = met;
  emit(play, { type: 'hazardMet', unit: unit.id, hex, hazard: hazard.name });
  if (hazard.check) {
    const check = rollCheck(play, engineeringCheck(play.pack, unit));
    emit(play, { type: 'hazardChecked', unit: unit.id, check });
    if (check.passed) return;
  }
  const source: Source = { cause: 'hazard', by: null };
  const total = rollDamage(play, source, damageSum(play.pack.numbers.hazards[hazard.severity]));
  harm(play, unit, total, { type: hazard.type, piercing: false }, source);
}
