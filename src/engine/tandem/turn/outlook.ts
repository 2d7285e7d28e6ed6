import { distance, type Square } from '../../core/square';
import { aimsOf, offersOf, tempoRefusal } from '../actions/actions';
import type { Offer } from '../actions/types';
import { enemiesOf, mechRefusal } from '../attack/targeting';
import { impassableIn } from '../board/ground';
import { battleOf, unitOf } from '../model/state';
import type { Actor, Mark, UnitId } from '../model/terms';
import { isStanding, type Unit } from '../model/unit';
import { jumpOf } from '../movement/legality';
import { reachable } from '../movement/reach';
import { canGoOn } from '../movement/watch';
import type { Speed } from '../pack/terms';
import { boardIn, type Scene } from '../scene';
import { armOf } from '../unit/systems';
import { hasteFor, type Tempo } from './speeds';

/** An Action that a declaration would allow. */
export interface Opening {
  offer: Offer;
  /** With the move's and Fast Hands'. */
  heat: number;
  /** The enemies that an attack could reach. Empty for any other Action. */
  targets: UnitId[];
}

/** T7. An Operator's `moved` is after their Pilot has moved the mech, and they have no `paid`. */
export type Outlook = Record<'still' | 'moved' | 'paid', Opening[]>;

/** Where a mech's next move could leave it. */
function squaresAfterMove(scene: Scene, unit: Unit): Square[] {
  const jump = jumpOf(scene, unit);
  if (!canGoOn(unit)) return isStanding(unit) && (jump || !unit.held) ? [unit.square] : [];
  if (!jump) return reachable(scene, unit).squares;
  return boardIn(scene).squares.filter((at) => !impassableIn(scene)[at] && distance(unit.square, at) <= jump.range);
}

function targetsOf(scene: Scene, { seat }: Actor, unit: Unit, { type, item }: Offer, from?: Square[]): UnitId[] {
  const arm = type === 'attack' && armOf(scene, unit, seat, item ?? '');
  if (!arm || (from && arm.turret)) return [];
  const stands = from?.map((square) => ({ ...unit, square, jumping: null })) ?? [unit];
  const reaches = (enemy: Unit, mech: Unit): boolean =>
    !mechRefusal(scene, mech, from ? { ...arm, from: mech.square } : arm, enemy, enemy.square);
  return enemiesOf(scene, unit)
    .filter((enemy) => stands.some((mech) => reaches(enemy, mech)))
    .map(({ id }) => id);
}

/** T4, T6, T7. What a character could do at each speed, if everyone else stayed where they are. */
export function outlooksOf(scene: Scene, actor: Actor): Record<Speed, Outlook> {
  const { pack, state } = scene;
  const { seat } = actor;
  const unit = unitOf(state, actor.unit);
  const offers = offersOf(scene, unit, seat);
  const squares = squaresAfterMove(scene, unit);
  const here = offers
    .filter((offer) => offer.type === 'attack' || aimsOf(scene, unit, seat, offer).length > 0)
    .map((offer) => ({ offer, targets: targetsOf(scene, actor, unit, offer) }));
  const there = offers
    .filter(() => squares.length > 0)
    .map((offer) => ({ offer, targets: targetsOf(scene, actor, unit, offer, squares) }));
  const within = (list: typeof here, tempo: Tempo, move = 0): Opening[] =>
    list
      .filter(({ offer }) => !tempoRefusal(scene, unit, tempo, offer, move))
      .map(({ offer, targets }) => {
        const haste = hasteFor(pack, unit, tempo, offer.speed)?.heat ?? 0;
        return { offer, targets, heat: move + haste + offer.heat };
      });
  const walks = seat === 'pilot' && unit.jumping === null;
  const at = (declared: Speed): Outlook => ({
    still: within(here, { seat, declared, moved: null }),
    moved: within(there, { seat, declared, moved: walks ? 'plain' : seat === 'pilot' ? 'leap' : null }),
    paid: walks ? within(there, { seat, declared, moved: 'free' }, pack.numbers.movement.freeMoveHeat) : [],
  });
  return { swift: at('swift'), normal: at('normal'), slow: at('slow') };
}

/** T30. The marked Orders that will land on a mech this round, unless it moves first. */
export function marksDueOver({ state }: Scene, unit: UnitId): Mark[] {
  const { marks, round } = battleOf(state);
  return marks.filter((mark) => mark.round <= round && mark.squares.includes(unitOf(state, unit).square));
}
