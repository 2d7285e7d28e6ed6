import type { DiceSum } from '../../core/dice';
import { isMech, isStunned, type Unit } from '../model/unit';
import type { DamageType } from '../pack/terms';
import { effectAmount, hullOf } from '../unit/stats';

export interface Hit {
  type: DamageType;
  piercing: boolean;
}

/** All of a target that decides what a hit does to it. */
export interface Defence {
  hull: number;
  /** Null if it cannot dodge. */
  processing: number | null;
  brace: number;
  shield: number;
}

export interface Reduced {
  hull: number;
  brace: number;
  shield: number;
  amount: number;
}

/** O14, O20. Only a mech dodges: on foot, Processing is 0 and no hit is that small. */
export const defenceOf = (unit: Unit): Defence => ({
  hull: hullOf(unit),
  processing: isMech(unit) && !isStunned(unit) ? unit.spec.processing : null,
  brace: unit.braced,
  shield: effectAmount(unit, 'shielded'),
});

/** O14. On the damage as rolled. */
export const dodges = ({ processing }: Defence, total: number): boolean => processing !== null && total <= processing;

/** O14. Hull, then Brace, then a shield, and never below 0. */
export function reduce(defence: Defence, { type, piercing }: Hit, total: number): Reduced {
  const hull = type === 'kinetic' && !piercing ? Math.min(total, defence.hull) : 0;
  const brace = Math.min(total - hull, defence.brace);
  const shield = Math.min(total - hull - brace, defence.shield);
  return { hull, brace, shield, amount: total - hull - brace - shield };
}

/** An attack's damage, before any target. */
export interface Strike extends Hit {
  dice: DiceSum;
  /** O16. It cannot be dodged. */
  smart: boolean;
}
