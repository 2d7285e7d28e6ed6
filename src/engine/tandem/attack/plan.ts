import { diceSum } from '../../core/dice';
import { distance, type Square } from '../../core/square';
import { isCoveredFrom } from '../board/ground';
import type { EventOf } from '../model/events';
import { battleOf, unitOf } from '../model/state';
import type { Modifier, Target } from '../model/terms';
import { metalLeft, type Unit } from '../model/unit';
import type { Pack } from '../pack/pack';
import type { Seat } from '../pack/terms';
import type { Scene } from '../scene';
import { targetNumber } from '../unit/checks';
import { type Arm, hasTemplate, statOf } from '../unit/systems';
import { secretAmount } from '../unit/veil';
import { enemiesOf, squareOf } from './targeting';

export type Bonus = EventOf<'damageRolled'>['bonuses'][number];

/** All that the dice of an attack are rolled against. */
export interface AttackNumbers {
  /** The attack fails to fire, or misses, on a 1 of a die with so many sides. */
  misfireDie: number | null;
  missDie: number | null;
  /** The highest face of the d20 that is a Direct Hit. */
  needed: number;
  count: number;
  sides: number;
  /** What a graze does, and a Direct Hit adds to its dice. */
  bonuses: Bonus[];
  /** T21. What only a Direct Hit adds. */
  charge: number;
  plated: boolean;
  /** T28. A graze does nothing. */
  lastStand: boolean;
}

/** An attack's numbers, settled once for both the resolver and the odds. */
export interface AttackPlan extends AttackNumbers {
  arm: Arm;
  target: Target;
  at: Square;
  stat: number;
  modifiers: Modifier[];
}

/** T21. Charge's extra damage after a straight stretch of so many squares. */
export function chargeBonus(pack: Pack, unit: Unit, straight: number): number {
  const { squares, squaresPerDamage } = pack.numbers.charge;
  return unit.spec.trait === 'charge' && straight >= squares ? Math.ceil(straight / squaresPerDamage) : 0;
}

function modifiersOf(scene: Scene, attacker: Unit, seat: Seat, arm: Arm, at: Square, mech: Unit | null): Modifier[] {
  const { attack } = scene.pack.numbers;
  const { weapon, from } = arm;
  const modifiers: Modifier[] = [];
  const past = distance(from, at) - weapon.range;
  if (past > 0) modifiers.push({ cause: 'range', amount: past * attack.pastRange });
  if (attacker[seat].aiming) modifiers.push({ cause: 'aim', amount: attack.aim });
  if (mech?.prone) modifiers.push({ cause: 'prone', amount: attack.prone });
  if (mech?.inCover && weapon.effect !== 'pierce' && isCoveredFrom(scene, at, from))
    modifiers.push({ cause: 'cover', amount: attack.cover });
  if (mech?.scannedBy.includes(attacker.id)) modifiers.push({ cause: 'scanned', amount: attack.scanned });
  return modifiers;
}

function bonusesOf(scene: Scene, attacker: Unit, { weapon }: Arm, experimental: boolean): Bonus[] {
  const { ace, gearhead } = scene.pack.numbers;
  const bonuses: Bonus[] = [];
  const add = (cause: Bonus['cause'], amount: number): void => {
    if (amount !== 0) bonuses.push({ cause, amount });
  };
  add('number', diceSum(weapon.damage).bonus);
  if (experimental) add('experimentalTech', gearhead.extraDamage);
  if (weapon.melee && hasTemplate(attacker, 'againstTheOdds')) {
    const adjacent = enemiesOf(scene, attacker).filter(({ square }) => distance(square, attacker.square) <= 1);
    add('againstTheOdds', adjacent.length * ace.damagePerEnemy);
  }
  if (attacker.underHalf) add('frenzy', secretAmount(attacker, 'frenzy'));
  return bonuses;
}

/** T13. For an attack that may be made. Charge counts only in the Pilot's own turn. */
export function planAttack(scene: Scene, attacker: Unit, seat: Seat, arm: Arm, target: Target): AttackPlan {
  const { pack, state } = scene;
  const { weapon } = arm;
  const { turn } = battleOf(state);
  const mech = target.kind === 'mech' ? unitOf(state, target.unit) : null;
  const at = squareOf(scene, target);
  const stat = statOf(attacker, seat);
  const modifiers = modifiersOf(scene, attacker, seat, arm, at, mech);
  const experimental = !arm.turret && hasTemplate(attacker, 'experimentalTech');
  const { count, sides } = diceSum(weapon.damage);
  return {
    arm,
    target,
    at,
    stat,
    modifiers,
    misfireDie: experimental ? pack.numbers.gearhead.misfireDie : null,
    missDie: mech?.camouflaged ? pack.numbers.camouflage.missDie : null,
    needed: targetNumber(stat, modifiers),
    count,
    sides,
    bonuses: bonusesOf(scene, attacker, arm, experimental),
    charge: weapon.melee && turn?.unit === attacker.id ? chargeBonus(pack, attacker, turn.straight) : 0,
    plated: mech?.spec.trait === 'plating' && weapon.effect !== 'pierce',
    lastStand: mech !== null && hasTemplate(mech, 'lastStand') && metalLeft(mech) <= pack.numbers.ace.lastStandMetal,
  };
}

export const totalOf = (bonuses: readonly Bonus[]): number => bonuses.reduce((total, { amount }) => total + amount, 0);
