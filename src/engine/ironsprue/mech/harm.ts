import { activationOf, alliesOf, isAlive, openFrame } from '../model/lookup';
import type { Mech } from '../model/state';
import type { Cause, MechId } from '../model/terms';
import { opponent } from '../../core/sides';
import type { Location } from '../pack/build';
import { emit, type Play } from '../scene';
import { hasCritical, isWhole, reactorCap, shrugsOff, speed } from './stats';

/** F4. The Core takes what a missing part would have. */
export const partStruck = (mech: Mech, part: Location): Location => (isWhole(mech, part) ? part : 'core');

/** G2. Marks that much of any excess Heat as an enemy's doing. */
export function blameEnemy(play: Play, mech: Mech, amount: number, by: MechId): void {
  emit(play, {
    type: 'enemyHeatNoted',
    mech: mech.id,
    enemyHeat: { amount: (mech.enemyHeat?.amount ?? 0) + amount, by },
  });
}

/** I4, E11. Every death scores for the opponent; one that an enemy caused also enrages the survivors. */
export function destroy(play: Play, mech: Mech, cause: Cause): void {
  const score: [number, number] = [...play.state.score];
  score[opponent(mech.side)] += play.pack.numbers.game.killPoints;
  emit(play, { type: 'mechDestroyed', mech: mech.id, cause, score });
  if (cause.by === null || play.pack.options.enraged === 'off') return;
  for (const ally of alliesOf(play.state, mech)) {
    if (!ally.enraged) emit(play, { type: 'stateGained', mech: ally.id, state: 'enraged' });
  }
}

/** E1. Speed lost in a mech's own activation comes off its unspent MP at once, and off a Charge's too. */
function loseSpeed(play: Play, mech: Mech, lost: number): void {
  const activation = activationOf(play.state, mech);
  if (!activation || lost <= 0) return;
  if (activation.mp > 0) {
    emit(play, { type: 'mpChanged', mech: mech.id, mp: Math.max(0, activation.mp - lost), why: 'speedLost' });
  }
  const budget = openFrame(play.state, 'move')?.budget;
  if (budget) emit(play, { type: 'chargeSlowed', mech: mech.id, budget: Math.max(0, budget - lost) });
}

/** Returns the excess that the part could not take. */
function wear(play: Play, mech: Mech, part: Location, damage: number, overflow: boolean, cause: Cause): number {
  const amount = Math.min(damage, mech.durability[part]);
  const left = mech.durability[part] - amount;
  emit(play, { type: 'partDamaged', mech: mech.id, part, amount, left, overflow, cause });
  if (left === 0) {
    emit(play, { type: 'partDestroyed', mech: mech.id, part, cause });
    if (hasCritical(mech, part)) emit(play, { type: 'criticalEnded', mech: mech.id, part });
  }
  return damage - amount;
}

/** F6 to F8. Damage to a part that is still whole, the excess to the Core, and all that follows from either. */
export function harm(play: Play, mech: Mech, part: Location, damage: number, cause: Cause, critical = false): void {
  const { numbers } = play.pack;
  const [speedBefore, capBefore] = [speed(mech, numbers), reactorCap(mech)];
  const excess = wear(play, mech, part, damage, false, cause);
  if (excess > 0 && part !== 'core') wear(play, mech, 'core', excess, true, cause);
  if (!isWhole(mech, 'core')) destroy(play, mech, cause);
  if (!isAlive(mech)) return;
  if (critical && isWhole(mech, part) && !hasCritical(mech, part) && !shrugsOff(mech, part)) {
    emit(play, { type: 'criticalSuffered', mech: mech.id, part, cause });
  }
  loseSpeed(play, mech, speedBefore - speed(mech, numbers));
  const capLost = capBefore - reactorCap(mech);
  if (capLost > 0 && cause.by !== null) blameEnemy(play, mech, capLost, cause.by);
}
