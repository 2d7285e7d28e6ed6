import { type DiceSum, rollMany } from '../../core/dice';
import { opponent } from '../../core/sides';
import { sum } from '../../core/sum';
import { footprintOf } from '../board/footprint';
import type { EventOf } from '../model/events';
import { battleOf } from '../model/state';
import type { DamageCause, UnitId } from '../model/terms';
import { hpLeft, isMech, isPresent, type Unit } from '../model/unit';
import { emit, type Play } from '../scene';
import { defenceOf, type Hit, reduce } from './damage';

export interface Source {
  cause: DamageCause;
  by: UnitId | null;
}

export function rollDamage(play: Play, source: Source, { count, sides, bonus }: DiceSum): number {
  const faces = rollMany(play.dice, count, sides, source.cause === 'hazard' ? 'hazard' : 'damage');
  const total = Math.max(0, sum(faces) + bonus);
  emit(play, { type: 'damageRolled', ...source, sides, faces, bonus, total });
  return total;
}

/** O34. A mech destroyed or taken scores once, for its first owner's opponent. */
export function claim(play: Play, mech: Unit): void {
  if (play.state.mode !== 'duel' || mech.claimed) return;
  const points = play.pack.numbers.duel.mechPoints;
  emit(play, { type: 'scored', side: opponent(mech.owner), points, cause: 'mech', mech: mech.id });
}

/** Its pilot is put out when the dust has settled. */
export function destroy(play: Play, mech: Unit, by: UnitId | null, cause: EventOf<'destroyed'>['cause']): void {
  emit(play, { type: 'destroyed', unit: mech.id, by, cause, hexes: [...footprintOf(mech)] });
  claim(play, mech);
}

/** O22. */
export function down(play: Play, pilot: Unit, by: UnitId | null): void {
  const until = battleOf(play.state).round + play.pack.numbers.downed.rounds;
  emit(play, { type: 'downed', unit: pilot.id, by, until });
}

/** O15. The slots that trauma could take. A weapon that has been thrown is not on the mech. */
export const slotsAtRisk = ({ gear }: Unit): number[] =>
  gear.flatMap(({ destroyed, thrownTo }, slot) => (destroyed || thrownTo !== null ? [] : [slot]));

function sufferTrauma(play: Play, mech: Unit, by: UnitId | null): void {
  const slots = slotsAtRisk(mech);
  if (slots.length === 0) return destroy(play, mech, by, 'trauma');
  const face = slots.length > 1 ? play.dice.roll(slots.length, 'trauma') : 1;
  const slot = slots[face - 1] ?? 0;
  emit(play, { type: 'trauma', unit: mech.id, slot, item: mech.gear[slot]?.item ?? '', face, sides: slots.length });
}

/** O14, O15, O22. Damage that was not dodged. It returns what was taken. */
export function harm(play: Play, unit: Unit, total: number, hit: Hit, source: Source): number {
  if (!isPresent(unit)) return 0;
  const reduced = reduce(defenceOf(unit), hit, total);
  const { by } = source;
  emit(play, { type: 'damaged', unit: unit.id, ...source, damageType: hit.type, total, ...reduced });
  if (reduced.amount === 0) return 0;
  const isTrauma = reduced.amount >= play.pack.numbers.trauma.damage;
  if (isMech(unit)) {
    if (hpLeft(unit) === 0) destroy(play, unit, by, 'hp');
    else if (isTrauma) sufferTrauma(play, unit, by);
  } else if (unit.downed) emit(play, { type: 'died', unit: unit.id, by, cause: 'damage' });
  else if (isTrauma || hpLeft(unit) === 0) down(play, unit, by);
  return reduced.amount;
}
