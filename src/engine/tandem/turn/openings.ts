import type { Square } from '../../core/square';
import { aimsOf, offersOf, tempoRefusal } from '../actions/actions';
import type { Offer } from '../actions/types';
import { planAttack } from '../attack/plan';
import { enemiesOf, mechRefusal } from '../attack/targeting';
import { battleOf, unitOf } from '../model/state';
import type { Actor, Mark, UnitId } from '../model/terms';
import { isStanding, type Unit } from '../model/unit';
import { outlookOf } from '../movement/outlook';
import { attackOdds } from '../odds/odds';
import type { Speed } from '../pack/terms';
import type { Scene } from '../scene';
import { armOf } from '../unit/systems';
import { hasteFor, type Tempo } from './speeds';

/** An Action that a declaration would allow. */
export interface Opening {
  offer: Offer;
  /** With the move's and Fast Hands'. */
  heat: number;
  /** The enemies that an attack could reach. Empty for any other Action. */
  targets: UnitId[];
  /** The best chance against them, for an attack that is made standing. */
  directHit: number | null;
}

/** T7. An Operator's `moved` is after their Pilot has moved the mech, and they have no `paid`. */
export type Openings = Record<'still' | 'moved' | 'paid', Opening[]>;

/** Where a mech's next move could leave it. T12: a prone one only gets up. */
const squaresAfterMove = (scene: Scene, unit: Unit): readonly Square[] =>
  !isStanding(unit) ? [] : unit.prone && !unit.held ? [unit.square] : (outlookOf(scene, unit)?.near ?? []);

/** The best chance of a Direct Hit on any of these, from where the mech stands. */
function bestChance(scene: Scene, { seat }: Actor, unit: Unit, { item }: Offer, targets: UnitId[]): number | null {
  const arm = targets.length > 0 && armOf(scene, unit, seat, item ?? '');
  if (!arm) return null;
  const plans = targets.map((id) => planAttack(scene, unit, seat, arm, { kind: 'mech', unit: id }));
  return Math.max(...plans.map((plan) => attackOdds(scene, plan).directHit));
}

function targetsOf(
  scene: Scene,
  { seat }: Actor,
  unit: Unit,
  { type, item }: Offer,
  from?: readonly Square[],
): UnitId[] {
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
export function openingsOf(scene: Scene, actor: Actor): Record<Speed, Openings> {
  const { pack, state } = scene;
  const { seat } = actor;
  const unit = unitOf(state, actor.unit);
  const offers = offersOf(scene, unit, seat);
  const squares = squaresAfterMove(scene, unit);
  const here = offers
    .filter((offer) => offer.type === 'attack' || aimsOf(scene, unit, seat, offer).length > 0)
    .map((offer) => {
      const targets = targetsOf(scene, actor, unit, offer);
      return { offer, targets, directHit: bestChance(scene, actor, unit, offer, targets) };
    });
  const there = offers
    .filter(() => squares.length > 0)
    .map((offer) => ({ offer, targets: targetsOf(scene, actor, unit, offer, squares), directHit: null }));
  const within = (list: typeof here, tempo: Tempo, move = 0): Opening[] =>
    list
      .filter(({ offer }) => !tempoRefusal(scene, unit, tempo, offer, move))
      .map(({ offer, ...reach }) => {
        const haste = hasteFor(pack, unit, tempo, offer.speed)?.heat ?? 0;
        return { offer, ...reach, heat: move + haste + offer.heat };
      });
  const walks = seat === 'pilot' && unit.jumping === null;
  const at = (declared: Speed): Openings => ({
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
