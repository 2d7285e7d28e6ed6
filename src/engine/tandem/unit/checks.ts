import type { EventOf } from '../model/events';
import type { Check, Modifier, UnitId } from '../model/terms';
import type { Unit } from '../model/unit';
import type { Seat } from '../pack/terms';
import { emit, type Play } from '../scene';
import { statOf } from './systems';

const D20 = 20;

/** T2. The highest face that succeeds. */
export const targetNumber = (stat: number, modifiers: readonly Modifier[]): number =>
  modifiers.reduce((needed, { amount }) => needed - amount, stat);

/** T2. The chance of a d20 at or under a target number. */
export const checkChance = (needed: number): number => Math.min(D20, Math.max(0, needed)) / D20;

export function rollCheck(play: Play, stat: number, modifiers: Modifier[]): Check {
  const face = play.dice.roll(D20, 'check');
  return { face, stat, modifiers, passed: face <= targetNumber(stat, modifiers) };
}

/** A check that is no attack, of the stat of a seat. */
export function makeCheck(
  play: Play,
  unit: Unit,
  seat: Seat,
  purpose: EventOf<'checked'>['purpose'],
  against: UnitId | null,
): Check {
  const check = rollCheck(play, statOf(unit, seat), []);
  emit(play, { type: 'checked', unit: unit.id, seat, purpose, against, check, veiled: unit.veil.block });
  return check;
}
