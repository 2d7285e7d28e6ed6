import type { Hex } from '../../../../engine/core/hex';
import { footprintAt, footprintOf } from '../../../../engine/overcharge/board/footprint';
import { hexesApart } from '../../../../engine/overcharge/board/space';
import { isPresent, type Unit } from '../../../../engine/overcharge/model/unit';
import { hazardAmong } from '../../../../engine/overcharge/movement/hazards';
import type { Scene } from '../../../../engine/overcharge/scene';
import { activeUnit, turnIn } from '../../../../engine/overcharge/turn/current';
import { offersOf } from '../../../../engine/overcharge/actions/actions';
import type { Offer } from '../../../../engine/overcharge/actions/types';
import { memoByIdentity } from '../../../../engine/core/memo';
import { bestOf } from '../../../../sim/choose';
import { NO_MOVE, type Plan } from '../planning';
import { aimedAction, obviousOffers, offerOf, takesTarget } from './aiming';
import { type Place, placesFor } from './move';
import { spanOf } from './span';
import { type Steps, stepsMerit, stepsOf } from './steps';
import { movedTo, spareAp } from './supposing';

export const withoutApproach = (plan: Plan): Plan => (plan.approach ? { ...plan, ...NO_MOVE } : plan);

/** Cheapest first, and of those the safe ones. A flier keeps its altitude if it can, and else comes down. */
const placesByPrice = memoByIdentity((scene: Scene): Place[] => {
  const unit = activeUnit(scene);
  const altitudes = unit.altitude > 0 ? [...new Set([unit.altitude, 1, 0])] : [null];
  const risk = ({ hex, altitude }: Place): number =>
    Number(altitude === 0 && hazardAmong(scene, unit, footprintAt(unit, hex)) !== null);
  return altitudes
    .flatMap((altitude) => placesFor(scene, altitude))
    .sort((a, b) => a.ap - b.ap || risk(a) - risk(b) || a.cost - b.cost);
});

/** The nearest place that an offer could be taken from, with AP left for it. */
function approachFor(scene: Scene, plan: Plan, offer: Offer): Plan | undefined {
  const most = turnIn(scene).ap + spareAp(scene) - offer.ap;
  const [unit, span, target] = [activeUnit(scene), spanOf(scene, offer), scene.state.units[plan.target ?? -1]];
  const isEnemy = (other: Unit): boolean => isPresent(other) && other.side !== unit.side;
  const aims =
    plan.hex === undefined ? (target ? [target] : scene.state.units.filter(isEnemy)).flatMap(footprintOf) : [plan.hex];
  const isNear = (hex: Hex): boolean => hexesApart(footprintAt(unit, hex), aims) <= span;
  const place = placesByPrice(scene).find(
    ({ hex, altitude, ap }) =>
      ap <= most && isNear(hex) && aimedAction(movedTo(scene, hex, altitude), offer, plan, null),
  );
  const flies = unit.altitude > 0;
  return place && { ...plan, stops: [place.hex], altitude: flies ? place.altitude : undefined, approach: true };
}

export interface Planned {
  plan: Plan;
  steps: Steps;
}

function plannedFor(scene: Scene, wanted: Plan, offer: Offer): Planned {
  const plan = { ...withoutApproach(wanted), choice: { type: offer.type, item: offer.item } };
  const steps = stepsOf(scene, plan);
  const hasMove = plan.stops.length > 0 || plan.altitude !== undefined;
  const isPlaced = takesTarget(offer) || ['interact', 'pickUp', 'leave'].includes(offer.type);
  const moved = !steps.action && !hasMove && isPlaced && approachFor(scene, plan, offer);
  return moved ? { plan: moved, steps: stepsOf(scene, moved) } : { plan, steps };
}

/**
 * A plan with the move that it needs, unless the player has planned one. If it has no action, the obvious one for its
 * target is meant, and with no target the best Fight.
 */
export function withApproach(scene: Scene, wanted: Plan): Planned {
  const { choice, target, thing } = wanted;
  const offers = choice
    ? [offerOf(scene, choice) ?? []].flat()
    : (target ?? thing) === undefined
      ? offersOf(scene).filter(({ type }) => type === 'fight')
      : obviousOffers(scene, wanted);
  const tried = offers.map((offer) => plannedFor(scene, wanted, offer));
  const best = bestOf(tried, ({ steps }) => stepsMerit(steps)) ?? { plan: wanted, steps: stepsOf(scene, wanted) };
  // An action that was only meant is chosen afresh if the move changes.
  return (target ?? thing) === undefined ? best : { ...best, plan: { ...best.plan, choice } };
}
