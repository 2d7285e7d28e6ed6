import { distance, type Square } from '../../../../engine/core/square';
import { actionRefusal, offersOf } from '../../../../engine/tandem/actions/actions';
import { areaOf } from '../../../../engine/tandem/actions/areas';
import type { Offer } from '../../../../engine/tandem/actions/types';
import { reachRefusal, squareOf } from '../../../../engine/tandem/attack/targeting';
import type { Action } from '../../../../engine/tandem/model/commands';
import { heatLeft } from '../../../../engine/tandem/model/unit';
import { leaveRefusal, moveHeat } from '../../../../engine/tandem/movement/legality';
import { forecastOf } from '../../../../engine/tandem/odds/forecast';
import { boardIn, type Scene } from '../../../../engine/tandem/scene';
import { activeUnit, turnIn } from '../../../../engine/tandem/turn/current';
import { armOf } from '../../../../engine/tandem/unit/systems';
import { bestOf } from '../../../../sim/choose';
import { choiceName, confirmLabel } from '../../words/choices';
import { isSameChoice, type Plan } from '../planning';
import { actionFor, choicesFor, targetOf } from './aiming';
import { type Cost, type Draft, heatOf, type Way } from './draft';
import { hasteHeat, isPaid, walkThrough, wayFor, waysOf } from './walk';

/** What the character whose turn it is has the means for. */
export const offersIn = (scene: Scene): Offer[] => offersOf(scene, activeUnit(scene), turnIn(scene).seat);

const costing = (...costs: Cost[]): Cost[] => costs.filter(({ heat }) => heat > 0);

function moveDraft(base: Draft, way: Way): Draft {
  const { movement, scene } = way;
  const heat = moveHeat(scene, activeUnit(scene), { free: isPaid(way), thrusters: false });
  const costs = costing(
    { name: 'Free move', rule: 'T7', heat },
    { name: 'Thrusters', rule: 'T24', heat: way.heat - heat },
  );
  return { ...base, scene, movement, costs, commands: movement ? [movement] : [], label: confirmLabel(movement) };
}

function watchedBy(scene: Scene, weapon: string): Square[] {
  const unit = activeUnit(scene);
  const arm = armOf(scene, unit, turnIn(scene).seat, weapon);
  if (!arm) return [];
  const { squares, solid } = boardIn(scene);
  return squares.filter(
    (at) => !solid[at] && distance(arm.from, at) <= arm.weapon.range && !reachRefusal(scene, unit, arm, at),
  );
}

/** What the board draws of an Action. */
function marksOf(scene: Scene, action: Action): Pick<Draft, 'aim' | 'area' | 'watch'> {
  const unit = activeUnit(scene);
  const [target, area] = [targetOf(action), areaOf(scene, unit, action)];
  const arm = action.type === 'attack' ? armOf(scene, unit, turnIn(scene).seat, action.weapon) : undefined;
  const square = 'square' in action ? action.square : unit.square;
  const heading = 'heading' in action ? action.heading : 'east';
  const squares = area?.squares ?? ('square' in action ? [square] : undefined);
  return {
    aim: target && { target, from: arm?.from ?? unit.square, at: squareOf(scene, target) },
    area: squares && { square, heading, squares, turns: area?.turns ?? false },
    watch: action.type === 'overwatch' ? watchedBy(scene, action.weapon) : undefined,
  };
}

function actionDraft(base: Draft, ways: Way[], offer: Offer, plan: Plan, hover: Square | null): Draft {
  const moved = moveDraft(base, wayFor(ways, offer) ?? { heat: 0, scene: base.scene });
  const { scene } = moved;
  const action = actionFor(scene, offer, plan, hover);
  const refusal = actionRefusal(scene, action);
  const own = { name: choiceName(scene.pack, offer), rule: 'T10', heat: offer.heat };
  return {
    ...moved,
    ...marksOf(scene, action),
    commands: [...moved.commands, action],
    label: confirmLabel(moved.movement, action.type),
    refusal,
    costs: [...moved.costs, ...costing({ name: 'Fast Hands', rule: 'T28', heat: hasteHeat(scene, offer) }, own)],
    choice: { type: offer.type, item: offer.item },
    action,
    forecast: refusal ? undefined : forecastOf(scene, action),
    choices: choicesFor(scene, offer, action),
  };
}

/** Ranks attacks, for the one that is suggested. Of those that cannot be made, the one that only lacks reach comes first. */
export function worthOf(draft: Draft): number {
  const { refusal, forecast, scene, ways } = draft;
  if (!forecast) return refusal?.rule === 'T13' ? -98 : -99;
  const spendsLast = heatOf(draft) > 0 && heatOf(draft) >= heatLeft(activeUnit(ways?.[0]?.scene ?? scene));
  return forecast.odds.meanDamage + 3 * (forecast.odds.kill ?? 0) - 0.6 * heatOf(draft) - (spendsLast ? 2 : 0);
}

/** A turn as it is planned so far. A target with no Action chosen is attacked with the weapon that suits best. */
export function draftTurn(scene: Scene, plan: Plan, hover: Square | null): Draft {
  const { unit, seat } = turnIn(scene);
  const walk = walkThrough(scene, plan.stops, plan.thrusters);
  const ways = waysOf(scene, plan, walk);
  const base: Draft = { commands: [], label: '', refusal: null, scene, unit, seat, walk, ways, costs: [] };
  if (plan.ending) return { ...base, commands: [{ type: 'endTurn' }], label: 'End the turn unused' };
  const wanted = ways.filter((way) => isPaid(way) === plan.free);
  const allowed = wanted.length > 0 ? wanted : ways;
  const moved = moveDraft(base, wanted[0] ?? ways[0]);
  if (plan.leaving) {
    const label = confirmLabel(moved.movement, 'leave');
    return { ...moved, commands: [...moved.commands, { type: 'leave' }], label, refusal: leaveRefusal(moved.scene) };
  }
  const offers = offersIn(moved.scene).filter((offer) =>
    plan.choice ? isSameChoice(plan.choice, offer) : plan.target && offer.type === 'attack',
  );
  return (
    bestOf(
      offers.map((offer) => actionDraft(base, allowed, offer, plan, hover)),
      worthOf,
    ) ?? moved
  );
}
