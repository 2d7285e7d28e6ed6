import { diceSum, meanRoll } from '../../../../engine/core/dice';
import type { Side } from '../../../../engine/core/sides';
import type { Square } from '../../../../engine/core/square';
import { enemiesOf } from '../../../../engine/tandem/attack/targeting';
import { isStanding, type Unit } from '../../../../engine/tandem/model/unit';
import { outlookOf, withTurnsLeft } from '../../../../engine/tandem/movement/outlook';
import { rested, squaresUnder, type Strike, strikesOn } from '../../../../engine/tandem/movement/threats';
import type { Seat } from '../../../../engine/tandem/pack/terms';
import type { Scene } from '../../../../engine/tandem/scene';
import { bestOf } from '../../../../sim/choose';
import type { Tag } from '../../../../ui/board/Tags';
import { SEAT_NAMES, SPEED_NAMES } from '../../words/labels';
import type { Draft } from '../draft/draft';

/** Where a unit could go and what it could attack, as the board shows it. */
export interface Reach {
  side: Side;
  near: readonly Square[];
  far: readonly Square[];
  /** Those that it could strike, but not move to. */
  melee: Square[];
  ranged: Square[];
  tags: Tag[];
}

const worthOf = ({ weapon, heat }: Strike): number => meanRoll(diceSum(weapon.damage)) - heat / 2;

/** Of one `seat`, or of both. Each enemy that could be attacked is tagged with the weapon that would do it best. */
function reachOf(scene: Scene, unit: Unit, caption: Omit<Tag, 'cell'>, seat?: Seat): Reach {
  const { side, square: cell } = unit;
  const outlook = outlookOf(scene, unit);
  if (!outlook) {
    const tags: Tag[] = [{ cell, text: 'Reach unknown', detail: 'until it is Scanned', look: 'quiet' }];
    return { side, near: [], far: [], melee: [], ranged: [], tags };
  }
  const means = outlook.means.filter((each) => (seat ?? each.seat) === each.seat);
  const under = (melee: boolean): Square[] =>
    squaresUnder(
      scene,
      unit,
      means.filter(({ weapon }) => weapon.melee === melee),
    );
  const targets = enemiesOf(scene, unit).flatMap((enemy): Tag[] => {
    const strikes = strikesOn(scene, unit, means, enemy);
    const strike =
      bestOf(
        strikes.filter(({ past }) => past === 0),
        worthOf,
      ) ?? strikes[0];
    if (!strike) return [];
    const { weapon, moves, heat, past } = strike;
    const terms = [moves && 'after a move', heat > 0 && `${heat} Heat`, past > 0 && `${past} past Range`];
    return [
      {
        cell: enemy.square,
        text: weapon.name,
        detail: terms.filter(Boolean).join(', '),
        look: past > 0 ? 'quiet' : 'plain',
      },
    ];
  });
  const { near, far }: Pick<Reach, 'near' | 'far'> = seat === 'operator' ? { near: [], far: [] } : outlook;
  const melee = under(true).filter((square) => square !== cell && !near.includes(square));
  return { side, near, far, melee, ranged: under(false), tags: [...targets, { cell, ...caption }] };
}

/** Of a unit that is inspected: in this round if its Pilot has yet to go, and else in the next. */
export function inspectedReach(scene: Scene, unit: Unit | undefined): Reach | null {
  if (!unit || !isStanding(unit) || unit.spec.seats.length === 0) return null;
  const { taken } = withTurnsLeft(scene, unit).pilot;
  const text = `Its reach ${taken ? 'next' : 'this'} round`;
  return reachOf(scene, taken ? rested(unit) : unit, { text, look: 'quiet' });
}

/** T4. Of the character whose speeds are being weighed, as if the side had declared as it now means to. */
export function declaredReach({ scene, declarations, unit: id, seat, speed }: Draft): Reach | null {
  const unit = scene.state.units[id ?? -1];
  if (!declarations || !unit || !isStanding(unit) || !seat || !speed) return null;
  const station = (each: Seat): Unit[Seat] => ({
    ...unit[each],
    declared: each === seat ? speed : (declarations.find((one) => one.unit === id && one.seat === each)?.speed ?? null),
  });
  const declared = { ...unit, pilot: station('pilot'), operator: station('operator') };
  return reachOf(scene, declared, { text: `${SEAT_NAMES[seat]}, if ${SPEED_NAMES[speed]}`, look: 'signal' }, seat);
}
