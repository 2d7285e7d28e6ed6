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

/** The game after a Boost, or null if the active mech cannot take one. */
function boosted(scene: Scene): Scene | null {
  if (actionRefusal(scene, 'boost')) return null;
  const play = playOn(scene, NO_DICE);
  const { id, side } = activeMech(scene.state);
  answer(play, { type: 'boost' }, { kind: 'activation', side, mech: id });
  return play;
}

function walkWithin(scene: Scene, stops: Hex[], budget: number, kind: 'move' | 'boost' | 'charge'): Walk | undefined {
  const mech = activeMech(scene.state);
  const way = mech.prone ? null : routeThrough(kind === 'charge' ? whileCharging(scene) : scene, mech, budget, stops);
  if (!way?.route.length) return undefined;
  const preview = previewRoute(scene, way.route, kind === 'charge' ? budget : null);
  return { ...way, start: mech.hex, stops, budget, boost: kind === 'boost', preview };
}

/** The cheapest move through these stops, with a Boost only if it needs one. */
export function walkThrough(scene: Scene, stops: Hex[]): Walk | undefined {
  if (stops.length === 0) return undefined;
  const plain = walkWithin(scene, stops, unspentMp(scene), 'move');
  const faster = plain ? null : boosted(scene);
  return faster ? walkWithin(faster, stops, unspentMp(faster), 'boost') : plain;
}

const chargeBudget = (scene: Scene): number => speed(activeMech(scene.state), scene.pack.numbers);

export const chargeThrough = (scene: Scene, stops: Hex[]): Walk | undefined =>
  walkWithin(scene, stops, chargeBudget(scene), 'charge');

export function walkCommands(walk: Walk | undefined): Command[] {
  if (!walk) return [];
  return [...(walk.boost ? [{ type: 'boost' } as const] : []), { type: 'move', route: walk.route }];
}

/** Where the active mech can get to after these waypoints: on the MP that it has, and with a Boost or in a Charge. */
export function reachAfter(now: Scene, waypoints: Hex[], charging: boolean): { near: Hex[]; far: Hex[] } {
  const scene = charging ? whileCharging(now) : now;
  const mech = activeMech(scene.state);
  const mp = charging ? chargeBudget(scene) : unspentMp(scene);
  const most = charging ? mp : unspentMp(boosted(scene) ?? scene);
  const spent = mech.prone ? undefined : routeThrough(scene, mech, most, waypoints)?.cost;
  if (spent === undefined) return { near: [], far: [] };
  const reach = [...reachOf(scene, mech, most - spent, waypoints.at(-1))];
  const within = (budget: number): Hex[] => {
    const hexes = reach.filter(([, { cost }]) => spent + cost <= budget).map(([hex]) => hex);
    return hexes.length > 1 ? hexes : [];
  };
  return { near: within(mp), far: most > mp ? within(most) : [] };
}
