import type { Unit } from '../model/unit';
import { emit, type Play } from '../scene';
import { changeHeat } from './heat';

/** O21. */
export function shutDown(play: Play, unit: Unit): void {
  emit(play, { type: 'shutDown', unit: unit.id });
  changeHeat(play, unit, -unit.heat, 'shutDown');
  for (const { kind } of unit.effects)
    emit(play, { type: 'effectEnded', unit: unit.id, effect: kind, cause: 'shutDown' });
}
