import type { Hex } from '../../../../engine/core/hex';
import { answer } from '../../../../engine/ironsprue/flow/commands';
import { actionRefusal } from '../../../../engine/ironsprue/flow/options';
import { whileCharging } from '../../../../engine/ironsprue/mech/abilities';
import { speed } from '../../../../engine/ironsprue/mech/stats';
import type { Command } from '../../../../engine/ironsprue/model/commands';
import { activeMech, frameOf } from '../../../../engine/ironsprue/model/lookup';
import { NO_DICE } from '../../../../engine/core/dice';
import { previewRoute } from '../../../../engine/ironsprue/movement/preview';
import { reachOf, routeThrough } from '../../../../engine/ironsprue/movement/reach';
import { playOn, type Scene } from '../../../../engine/ironsprue/scene';
import type { Walk } from './draft';

const unspentMp = ({ state }: Scene): number => frameOf(state, 'activation').mp;

/** The game as it is, and then after each Boost that the active mech can still take. */
function* boostings(scene: Scene): Generator<Scene> {
  yield scene;
  if (actionRefusal(scene, 'boost')) return;
  const play = playOn(scene, NO_DICE);
  const { id, side } = activeMech(scene.state);
  answer(play, { type: 'boost' }, { kind: 'activation', side, mech: id });
  yield* boostings(play);
}

/** The active mech's MP as it is, and after each Boost. */
export const budgetsOf = (scene: Scene): number[] => [...boostings(scene)].map(unspentMp);

function walkWithin(scene: Scene, stops: Hex[], budget: number, kind: 'move' | 'charge'): Walk | undefined {
  const mech = activeMech(scene.state);
  const way = mech.prone ? null : routeThrough(kind === 'charge' ? whileCharging(scene) : scene, mech, budget, stops);
  if (!way?.route.length) return undefined;
  const preview = previewRoute(scene, way.route, kind === 'charge' ? budget : null);
  return { ...way, start: mech.hex, stops, budget, boosts: 0, preview };
}

/** The cheapest move through these stops, with only as many Boosts as it needs. */
export function walkThrough(scene: Scene, stops: Hex[]): Walk | undefined {
  if (stops.length === 0) return undefined;
  let boosts = 0;
  for (const boosted of boostings(scene)) {
    const walk = walkWithin(boosted, stops, unspentMp(boosted), 'move');
    if (walk) return { ...walk, boosts };
    boosts++;
  }
  return undefined;
}

const chargeBudget = (scene: Scene): number => speed(activeMech(scene.state), scene.pack.numbers);

export const chargeThrough = (scene: Scene, stops: Hex[]): Walk | undefined =>
  walkWithin(scene, stops, chargeBudget(scene), 'charge');

export function walkCommands(walk: Walk | undefined): Command[] {
  if (!walk) return [];
  return [...Array<Command>(walk.boosts).fill({ type: 'boost' }), { type: 'move', route: walk.route }];
}

/** What a walk does before it moves, as a word for a list of deeds. */
export const boostWords = (walk: Walk | undefined): string[] =>
  walk?.boosts ? [['Boost', 'Boost twice'][walk.boosts - 1] ?? `Boost ${walk.boosts} times`] : [];

/** Where the active mech can get to after these waypoints: on the MP that it has or in a Charge, and with each Boost. */
export function reachAfter(now: Scene, waypoints: Hex[], charging: boolean): { near: Hex[]; far: Hex[][] } {
  const scene = charging ? whileCharging(now) : now;
  const mech = activeMech(scene.state);
  const [mp = 0, ...boosted] = charging ? [chargeBudget(scene)] : budgetsOf(scene);
  const most = boosted.at(-1) ?? mp;
  const spent = mech.prone ? undefined : routeThrough(scene, mech, most, waypoints)?.cost;
  if (spent === undefined) return { near: [], far: [] };
  const reach = [...reachOf(scene, mech, most - spent, waypoints.at(-1))];
  const within = (budget: number): Hex[] => {
    const hexes = reach.filter(([, { cost }]) => spent + cost <= budget).map(([hex]) => hex);
    return hexes.length > 1 ? hexes : [];
  };
  return { near: within(mp), far: boosted.map(within) };
}
