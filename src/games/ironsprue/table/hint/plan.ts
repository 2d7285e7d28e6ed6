import type { Hex } from '../../../../engine/core/hex';
import type { Answer } from '../../../../engine/ironsprue/flow/commands';
import { ACTIONS, BATTLE_ACTIONS } from '../../../../engine/ironsprue/model/terms';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { draftActivation } from '../draft/activation';
import type { Walk } from '../draft/draft';
import { chargeThrough, walkThrough } from '../draft/walk';
import type { Plan } from '../planning';

/** The route's end, and as few waypoints as keep a walk to the route. */
function stopsOn(route: readonly Hex[], walk: (stops: Hex[]) => Walk | undefined): Hex[] {
  const keepsTo = (stops: Hex[]): boolean => walk(stops)?.route.join() === route.join();
  let stops = [...route];
  for (let place = route.length - 2; place >= 0; place--) {
    const fewer = stops.toSpliced(place, 1);
    if (keepsTo(fewer)) stops = fewer;
  }
  return stops;
}

/** What a player would choose for an action, in the game as it stands after the move. */
function choicesFor(scene: Scene, step: Answer): Partial<Plan> {
  switch (step.type) {
    case 'fire':
      return { target: step.target, first: { weapon: step.weapon, ammo: step.ammo } };
    case 'aimedShot':
      return { target: step.target, first: { weapon: step.weapon, ammo: step.ammo }, part: step.part };
    case 'barrage':
      return { target: step.volleys[0].target, first: step.volleys[0], second: step.volleys[1] };
    case 'overwatch':
      return { first: { weapon: step.weapon }, cone: { aim: step.aim, level: step.level } };
    case 'charge':
      return { target: step.target, chargeStops: stopsOn(step.route, (stops) => chargeThrough(scene, stops)) };
    case 'lockOn':
    case 'melee':
      return { target: step.target };
    case 'shield':
    case 'bombard':
      return { hex: step.hex };
    case 'stabilize':
    case 'redundantRepair':
      return { part: step.part ?? undefined };
    default:
      return {};
  }
}

/** The plan that a player would click for these steps. If one plan cannot hold them all, it holds those that come first. */
export function planOf(scene: Scene, steps: readonly Answer[]): Plan {
  const route = steps.flatMap((step) => (step.type === 'move' ? step.route : []));
  const stops = stopsOn(route, (through) => walkThrough(scene, through));
  const moving: Plan = { stops, chargeStops: [], addingWaypoint: false };
  const moved = draftActivation(scene, moving, null);
  const last = steps.at(-1);
  if (route.length > 0 && !moved.walk) return planOf(scene, steps.slice(0, -1));
  const action = [...ACTIONS, ...BATTLE_ACTIONS].find((each) => each === last?.type);
  if (!action || !last) return moving;
  const plan = { ...moving, action, ...choicesFor(moved.scene, last) };
  return draftActivation(scene, plan, null).refusal ? moving : plan;
}
