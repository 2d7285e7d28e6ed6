import { type DiceSum, diceSum, rollMany } from '../../core/dice';
import { sum } from '../../core/sum';
import type { Location } from '../../ironsprue/pack/build';
import { pilotOf } from '../model/lookup';
import type { Pilot, PilotId } from '../model/terms';
import type { Pack } from '../pack/pack';
import type { Grade } from '../pack/terms';
import { emit, type Play } from '../scene';
import { durabilityLeft, wearOf } from './stats';

/** N14. */
function rollFate(play: Play, pilot: PilotId, grade: Grade): void {
  const { standsFrom, diesUpTo, catastrophicDiesUpTo } = play.pack.numbers.harm;
  const die = play.dice.roll(6, 'fate');
  const dies = play.state.death && die <= (grade === 'catastrophic' ? catastrophicDiesUpTo : diesUpTo);
  const status = die >= standsFrom ? 'standing' : dies ? 'dead' : 'down';
  emit(play, { type: 'fateRolled', pilot, die, status, hp: Number(status === 'standing') });
}

const diceOf = ({ numbers }: Pack, grade: Grade): DiceSum =>
  grade === 'catastrophic' ? diceSum(numbers.harm.catastrophic) : { count: 0, sides: 0, bonus: numbers.harm[grade] };

const afterArmor = ({ numbers }: Pack, { loadout }: Pilot, full: number): number =>
  Math.max(1, full - (loadout.armor ? numbers.pilot.armor : 0));

/** N13, N14. The most HP that harm of this grade could cost a pilot. */
export function worstHarm(pack: Pack, pilot: Pilot, grade: Grade): number {
  const { count, sides, bonus } = diceOf(pack, grade);
  return afterArmor(pack, pilot, count * sides + bonus);
}

/** N13, N14. One who is harmed while Down and Out rolls for their life again. */
export function harm(play: Play, id: PilotId, grade: Grade): void {
  const pilot = pilotOf(play.state, id);
  if (pilot.status === 'dead') return;
  const { count, sides, bonus } = diceOf(play.pack, grade);
  const dice = rollMany(play.dice, count, sides, 'harm');
  const full = Math.max(1, sum(dice) + bonus);
  const amount = afterArmor(play.pack, pilot, full);
  emit(play, {
    type: 'harmed',
    pilot: id,
    grade,
    dice,
    armor: full - amount,
    amount,
    hp: Math.max(0, pilot.hp - amount),
  });
  if (pilot.hp === 0) rollFate(play, id, grade);
}

/** Only a battle destroys a mech. */
export function damageMech(play: Play, id: PilotId, part: Location, most: number): void {
  const pilot = pilotOf(play.state, id);
  const before = durabilityLeft(play.pack, pilot, part);
  const left = Math.max(part === 'core' ? 1 : 0, before - most);
  if (pilot.wrecked || left >= before) return;
  const wear = wearOf(play.pack, pilot, { [part]: left });
  emit(play, { type: 'mechDamaged', pilot: id, part, amount: before - left, lost: left === 0, wear });
}
