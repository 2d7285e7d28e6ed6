import { diceSum } from '../../../../engine/core/dice';
import { distance, MOST_COLUMNS, type Square } from '../../../../engine/core/square';
import { hasSight, isBurning } from '../../../../engine/tandem/board/ground';
import { battleOf } from '../../../../engine/tandem/model/state';
import type { Mark } from '../../../../engine/tandem/model/terms';
import { canGoOn } from '../../../../engine/tandem/movement/watch';
import { rollChances } from '../../../../engine/tandem/odds/odds';
import { landingRound } from '../../../../engine/tandem/orders/call';
import { itemOf } from '../../../../engine/tandem/pack/lookup';
import { type Seat, SEATS } from '../../../../engine/tandem/pack/terms';
import type { Scene } from '../../../../engine/tandem/scene';
import { slowness } from '../../../../engine/tandem/turn/speeds';
import { seesThroughSmoke, turretArm } from '../../../../engine/tandem/unit/systems';
import { roughDamage } from './might';
import { type Fighter, meanHarm, type Outlook } from './outlook';
import { WEIGHTS } from './weights';

/** What dice that need no roll to hit are worth on a unit. */
export function areaHarm(fighter: Fighter, dice: string): number {
  const { count, sides, bonus } = diceSum(dice);
  return meanHarm(fighter, rollChances(count, sides, bonus, fighter.unit.spec.trait === 'plating'));
}

export const fireHarm = ({ pack }: Scene, fighter: Fighter): number =>
  fighter.unit.spec.seats.length > 0 ? areaHarm(fighter, pack.numbers.fire.damage) : 0;

/** T30. What a mark would do to a unit under it. Fire can still be walked out of. */
export function landingHarm(scene: Scene, fighter: Fighter, mark: Mark): number {
  const order = itemOf(scene.pack, 'orders', mark.order);
  return order.effect === 'strike' ? areaHarm(fighter, order.dice) : 0.25 * fireHarm(scene, fighter);
}

/** What all the marks that land in a round would do to a unit on a square. */
export function markHarm(scene: Scene, fighter: Fighter, square: Square, round: number): number {
  let total = 0;
  for (const mark of battleOf(scene.state).marks)
    if (mark.round === round && mark.squares.includes(square)) total += landingHarm(scene, fighter, mark);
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

/** Both seats' together, by distance and sight. In the last round, only the turns that are left count. */
export function threatFrom(scene: Scene, foe: Fighter, isLast: boolean): (gap: number, inSight: boolean) => number {
  const seats = foe.unit.spec.seats.filter((seat) => !isLast || !foe.unit[seat].taken);
  const known = new Array<number>(2 * MOST_COLUMNS).fill(-1);
  return (gap, inSight) => {
    const key = 2 * gap + Number(inSight);
    let total = known[key] ?? 0;
    if (total >= 0) return total;
    total = 0;
    for (const seat of seats) total += seatThreat(scene, foe, seat, gap, inSight);
    return (known[key] = total);
  };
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

/** T30. What a strike would do to an enemy that cannot move before it lands, if an Operator could still call one. */
export function ambushWorth({ scene, friends, roundsLeft }: Outlook, foe: Fighter): number {
  let best = 0;
  for (const { unit } of roundsLeft > 0 ? friends : []) {
    const { taken, declared } = unit.operator;
    for (const id of taken ? [] : unit.orders) {
      const order = itemOf(scene.pack, 'orders', id);
      if (order.effect !== 'strike' || landingRound(scene, order) === null) continue;
      if (slowness(order.speed) <= slowness(declared ?? 'slow'))
        best = Math.max(best, areaHarm(foe, order.dice) / (1 + 0.4 * order.radius));
    }
  }
  return best;
}

/** What it is worth to keep an enemy where it is: under a mark, in a fire, or away from the fight. */
export function pinWorth(outlook: Outlook, foe: Fighter): number {
  const { scene, friends, beacon } = outlook;
  const { unit, might } = foe;
  if (!canGoOn(unit) || might.move === 0) return 0;
  const { round, stage } = battleOf(scene.state);
  const marks = markHarm(scene, foe, unit.square, unit.pilot.taken ? round + 1 : round);
  const fire = isBurning(scene, unit.square) ? fireHarm(scene, foe) : 0;
  const isEngaged = friends.some((friend) => distance(friend.unit.square, unit.square) <= might.reach);
  const away = beacon > 0 && foe.beacon !== 'there' ? beacon * (foe.beacon ? 0.4 : 0.2) : 0;
  const isSettled = unit.pilot.taken
    ? 1
    : unit.pilot.declared === 'slow'
      ? 0
      : WEIGHTS.plot * Number(stage === 'declaring');
  const ambush = marks > 0 || isSettled === 0 ? 0 : WEIGHTS.ambush * isSettled * ambushWorth(outlook, foe);
  return marks + ambush + fire + away + (isEngaged ? 0 : 0.5 * might.blade);
}
