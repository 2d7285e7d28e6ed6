import { memo } from '../../../../engine/core/memo';
import type { Square } from '../../../../engine/core/square';
import type { Offer } from '../../../../engine/tandem/actions/types';
import { tempoRefusal } from '../../../../engine/tandem/actions/actions';
import type { CommandOf } from '../../../../engine/tandem/model/commands';
import { heatLeft } from '../../../../engine/tandem/model/unit';
import { jumpOf, landRefusal, moveRefusal, walkRefusal } from '../../../../engine/tandem/movement/legality';
import { type Movement, previewRoute, sceneAfter } from '../../../../engine/tandem/movement/preview';
import { chargingRoute, type Reachable, reachable } from '../../../../engine/tandem/movement/reach';
import { routeCost } from '../../../../engine/tandem/movement/steps';
import { boardIn, type Scene } from '../../../../engine/tandem/scene';
import { activeUnit, turnIn } from '../../../../engine/tandem/turn/current';
import { hasteFor, mustPayToMove } from '../../../../engine/tandem/turn/speeds';
import { mustLand, turnRefusal } from '../../../../engine/tandem/turn/turn';
import type { Plan } from '../planning';
import type { Walk, Way } from './draft';

/** The cheapest payment for a walk now. */
export const paymentFor = (scene: Scene, thrusters = false): { free: boolean; thrusters: boolean } => ({
  free: mustPayToMove(turnIn(scene)),
  thrusters,
});

export const mayWalk = (scene: Scene, thrusters = false): boolean => !walkRefusal(scene, paymentFor(scene, thrusters));

const moveAlong = (scene: Scene, route: Square[], thrusters: boolean): CommandOf<'move'> => ({
  type: 'move',
  route,
  ...paymentFor(scene, thrusters),
});

const fromRest = new WeakMap<Scene, Map<boolean, Reachable>>();

/** Where the mech could go on to after a route. */
function onward(scene: Scene, route: readonly Square[], thrusters: boolean): Reachable {
  const unit = activeUnit(scene);
  if (route.length === 0) {
    const known = memo(fromRest, scene, () => new Map<boolean, Reachable>());
    return memo(known, thrusters, () => reachable(scene, unit, thrusters));
  }
  const left = unit.spec.move - routeCost(scene, route, thrusters);
  return reachable(scene, { ...unit, square: route.at(-1) ?? unit.square }, thrusters, left);
}

function routeThrough(scene: Scene, stops: readonly Square[], thrusters: boolean): Square[] | null {
  const route: Square[] = [];
  for (const stop of stops) {
    const leg = onward(scene, route, thrusters).routeTo(stop);
    if (!leg) return null;
    route.push(...leg);
  }
  return route;
}

/** T21. A mech that can still Charge takes the route with the longest run-up, unless more would shoot at it there. */
function bestRoute(scene: Scene, stops: readonly Square[], thrusters: boolean): Square[] | null {
  const plain = routeThrough(scene, stops, thrusters);
  const [unit, [end]] = [activeUnit(scene), stops];
  if (!plain || end === undefined || stops.length > 1 || unit.spec.trait !== 'charge' || turnIn(scene).acted)
    return plain;
  const charging = chargingRoute(scene, unit, onward(scene, [], thrusters), end, thrusters) ?? plain;
  const [before, after] = [plain, charging].map((route) => previewRoute(scene, moveAlong(scene, route, thrusters)));
  return before && after && after.charge > before.charge && after.watches.length <= before.watches.length
    ? charging
    : plain;
}

function leapTo(scene: Scene, end: Square): Walk | undefined {
  const unit = activeUnit(scene);
  if (landRefusal(scene, end)) return undefined;
  const preview = previewRoute(scene, { type: 'land', square: end });
  const budget = jumpOf(scene, unit)?.range ?? 0;
  return {
    start: unit.square,
    stops: [end],
    route: [end],
    end,
    cost: 0,
    budget,
    leap: true,
    thrusters: false,
    preview,
  };
}

/** The move through these stops, if there is one. It uses Thrusters when `forced` to, or when nothing else gets there. */
export function walkThrough(scene: Scene, stops: Square[], forced = false): Walk | undefined {
  const end = stops.at(-1);
  if (end === undefined) return undefined;
  if (mustLand(scene)) return leapTo(scene, end);
  const { square: start, spec } = activeUnit(scene);
  for (const thrusters of [forced, !forced]) {
    const route = mayWalk(scene, thrusters) && bestRoute(scene, stops, thrusters);
    const move = route && moveAlong(scene, route, thrusters);
    if (!move || moveRefusal(scene, move)) continue;
    const preview = previewRoute(scene, move);
    return { start, stops, route, end, cost: preview.cost, budget: spec.move, leap: false, thrusters, preview };
  }
  return undefined;
}

/** Where a move could end after these stops: `near`, and `far` with Thrusters. */
export function reachAfter(scene: Scene, stops: readonly Square[]): { near: Square[]; far: Square[] } {
  if (mustLand(scene)) return { near: boardIn(scene).squares.filter((square) => !landRefusal(scene, square)), far: [] };
  const within = (thrusters: boolean): Square[] => {
    const route = mayWalk(scene, thrusters) && routeThrough(scene, stops, thrusters);
    return route ? onward(scene, route, thrusters).squares : [];
  };
  return { near: within(false), far: within(true) };
}

function movementsOf(plan: Plan, walk: Walk | undefined): Movement[] {
  if (walk?.leap) return [{ type: 'land', square: walk.end }];
  if (walk) return [false, true].map((free) => ({ type: 'move', route: walk.route, free, thrusters: walk.thrusters }));
  return plan.standing ? [false, true].map((free) => ({ type: 'standUp', free })) : [];
}

/** T7. Never empty, and cheapest first. */
export function waysOf(scene: Scene, plan: Plan, walk: Walk | undefined): [Way, ...Way[]] {
  const [first = { heat: 0, scene }, ...others] = movementsOf(plan, walk)
    .filter((movement) => !turnRefusal(scene, movement))
    .map((movement): Way => {
      const after = sceneAfter(scene, movement);
      return { movement, heat: heatLeft(activeUnit(scene)) - heatLeft(activeUnit(after)), scene: after };
    });
  return [first, ...others];
}

export const isPaid = ({ movement }: Pick<Way, 'movement'>): boolean =>
  movement !== undefined && 'free' in movement && movement.free;

/** T28. What Fast Hands would cost for an offer, or 0 if it is not needed or would not help. */
export const hasteHeat = (scene: Scene, { speed }: Offer): number =>
  hasteFor(scene.pack, activeUnit(scene), turnIn(scene), speed)?.heat ?? 0;

/** The way that leaves time for an offer at the least Heat. If none does, the one that comes nearest. */
export function wayFor(ways: readonly Way[], offer: Offer): Way | undefined {
  const cost = ({ heat, scene }: Way): number => heat + hasteHeat(scene, offer);
  const fitting = ways.filter(({ scene }) => !tempoRefusal(scene, activeUnit(scene), turnIn(scene), offer));
  return fitting.sort((a, b) => cost(a) - cost(b))[0] ?? ways.at(-1);
}
