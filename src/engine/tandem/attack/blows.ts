import { diceSum, rollMany } from '../../core/dice';
import { present } from '../../core/inconsistency';
import { sum } from '../../core/sum';
import { battleOf, unitOf } from '../model/state';
import type { Blow } from '../model/terms';
import { heatLeft, isStanding, metalLeft } from '../model/unit';
import type { ModuleOf } from '../pack/catalogue';
import { itemOf } from '../pack/lookup';
import { emit, type Play, type Scene } from '../scene';
import { spendHeat } from '../unit/heat';
import { isUnderHalf, restore } from '../unit/repair';
import { modulesOf, seatFor } from '../unit/systems';
import { actSecret, secretAmount } from '../unit/veil';
import { destroy } from './destruction';
import { applyEffect } from './effects';

export interface BlowReaction {
  module: ModuleOf<'shield' | 'emergencyRepair'>;
  heat: number;
}

const firstBlow = ({ state }: Scene): Blow => present(battleOf(state).blows[0], 'blow');

/** T24, T29. How a mech's Operator could answer a blow, once its damage is known. */
export function reactionsTo({ pack, state }: Scene, blow: Blow): BlowReaction[] {
  const unit = unitOf(state, blow.unit);
  if (blow.amount === 0 || !isStanding(unit) || unit.spec.seats.length === 0) return [];
  if (unit[seatFor(unit, 'operator')].reacted) return [];
  const excess = blow.amount - metalLeft(unit);
  const shields = blow.ranged ? modulesOf(pack, unit, 'shield') : [];
  const repairs = excess >= 0 ? modulesOf(pack, unit, 'emergencyRepair') : [];
  return [
    ...shields.map((module) => ({ module, heat: module.heat })),
    ...repairs.map((module) => ({ module, heat: Math.max(module.heat, excess) })),
  ].filter(({ heat }) => heat <= heatLeft(unit));
}

export function react(play: Play, { module, heat }: BlowReaction): void {
  const blow = firstBlow(play);
  const unit = unitOf(play.state, blow.unit);
  emit(play, { type: 'reacted', unit: unit.id, seat: seatFor(unit, 'operator'), module: module.id });
  spendHeat(play, unit, heat, 'module');
  if (module.effect === 'emergencyRepair')
    return emit(play, { type: 'blowVoided', unit: unit.id, cause: module.effect });
  const { count, sides, bonus } = diceSum(module.dice);
  const faces = rollMany(play.dice, count, sides, 'shield');
  const amount = Math.max(0, Math.min(blow.amount, sum(faces) + bonus));
  emit(play, { type: 'blowSoftened', unit: unit.id, sides, faces, amount });
}

/** T9. The first blow comes off its mech's Metal. */
export function landBlow(play: Play): void {
  const blow = firstBlow(play);
  const unit = unitOf(play.state, blow.unit);
  if (!isStanding(unit)) return emit(play, { type: 'blowVoided', unit: unit.id, cause: 'gone' });
  emit(play, { type: 'damaged', ...blow, underHalf: isUnderHalf(unit, unit.damage + blow.amount) });
  const lastLegs = metalLeft(unit) === 0 && !unit.used.includes('lastLegs') ? secretAmount(unit, 'lastLegs') : 0;
  if (lastLegs > 0) {
    actSecret(play, unit, 'lastLegs');
    emit(play, { type: 'usedOnce', unit: unit.id, what: 'lastLegs' });
    restore(play, unit, { restore: 'metal', cause: 'secret' }, unit.damage - unit.spec.metal + lastLegs);
  }
  if (metalLeft(unit) === 0) destroy(play, unit, blow.by, true);
  else if (blow.cause === 'directHit' && blow.item !== null)
    applyEffect(play, unit, itemOf(play.pack, 'weapons', blow.item));
}
