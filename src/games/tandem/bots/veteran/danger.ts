import { distance, type Square } from '../../../../engine/core/square';
import { hasSight, isBurning } from '../../../../engine/tandem/board/ground';
import { battleOf } from '../../../../engine/tandem/model/state';
import { canGoOn } from '../../../../engine/tandem/movement/watch';
import { areaOdds } from '../../../../engine/tandem/odds/odds';
import { itemOf } from '../../../../engine/tandem/pack/lookup';
import { type Seat, SEATS } from '../../../../engine/tandem/pack/terms';
import type { Scene } from '../../../../engine/tandem/scene';
import { seesThroughSmoke, turretArm } from '../../../../engine/tandem/unit/systems';
import { roughDamage } from './might';
import { type Fighter, meanHarm, type Outlook } from './outlook';

/** What dice that need no roll to hit are worth on a unit. */
export const areaHarm = (fighter: Fighter, dice: string): number =>
  meanHarm(fighter, areaOdds(dice, fighter.unit).damage);

export const fireHarm = ({ pack }: Scene, fighter: Fighter): number =>
  fighter.unit.spec.seats.length > 0 ? areaHarm(fighter, pack.numbers.fire.damage) : 0;

/** T30. What the marks that land in a round would do to a unit on a square. Fire can still be walked out of. */
export function markHarm(scene: Scene, fighter: Fighter, square: Square, round: number): number {
  let total = 0;
  for (const mark of battleOf(scene.state).marks) {
    if (mark.round !== round || !mark.squares.includes(square)) continue;
    const order = itemOf(scene.pack, 'orders', mark.order);
    total += order.effect === 'strike' ? areaHarm(fighter, order.dice) : 0.25 * fireHarm(scene, fighter);
  }
  return total;
}

/** What a seat of a unit could do to a square from where the unit stands, if it saw it. */
export function gunDamage(scene: Scene, { unit, might }: Fighter, seat: Seat, gap: number): number {
  const turret = seat === 'pilot' && unit.turret !== null && turretArm(scene, unit);
  const own = might.guns[seat][gap] ?? 0;
  return turret ? Math.max(own, roughDamage(scene.pack, turret.weapon, unit.spec.prowess, gap)) : own;
}

/** The mean damage of a seat's next attack on a square. One that needs a move first counts for less. */
export function seatThreat(scene: Scene, foe: Fighter, seat: Seat, gap: number, inSight: boolean): number {
  const { unit, might } = foe;
  const move = canGoOn(unit) ? might.move : 0;
  const closer = 0.4 * (might.guns[seat][Math.max(1, gap - move)] ?? 0);
  const gun = Math.max(inSight ? gunDamage(scene, foe, seat, gap) : 0, move > 0 ? closer : 0);
  if (seat === 'operator' || gap > move + might.reach) return gun;
  return Math.max(gun, might.blade * (gap <= might.reach ? 1 : inSight ? 0.8 : 0.6));
}

export const sees = (scene: Scene, { unit }: Fighter, from: Square, to: Square): boolean =>
  hasSight(scene, from, to, seesThroughSmoke(scene, unit));

/** The damage that some enemies could do to a square before a mech there moves again. */
export function threatTo(scene: Scene, foes: readonly Fighter[], square: Square): number {
  let total = 0;
  for (const foe of foes) {
    const from = foe.unit.square;
    const [gap, inSight] = [distance(from, square), sees(scene, foe, from, square)];
    for (const seat of SEATS) total += seatThreat(scene, foe, seat, gap, inSight);
  }
  return total;
}

/** What it is worth to keep an enemy where it is: under a mark, in a fire, or away from the fight. */
export function pinWorth(outlook: Outlook, foe: Fighter): number {
  const { scene, friends, beacon } = outlook;
  const { unit, might } = foe;
  if (!canGoOn(unit) || might.move === 0) return 0;
  const { round } = battleOf(scene.state);
  const marks = markHarm(scene, foe, unit.square, unit.pilot.taken ? round + 1 : round);
  const fire = isBurning(scene, unit.square) ? fireHarm(scene, foe) : 0;
  const isEngaged = friends.some((friend) => distance(friend.unit.square, unit.square) <= might.reach);
  const away = beacon > 0 && foe.beacon !== 'there' ? beacon * (foe.beacon ? 0.4 : 0.2) : 0;
  return marks + fire + away + (isEngaged ? 0 : 0.5 * might.blade);
}
