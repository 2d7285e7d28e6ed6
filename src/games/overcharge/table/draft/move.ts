import type { Hex } from '../../../../engine/core/hex';
import { roomFor } from '../../../../engine/overcharge/board/space';
import { canFly } from '../../../../engine/overcharge/movement/falling';
import { type Movement, priceOf, speedFor } from '../../../../engine/overcharge/movement/price';
import { reachable } from '../../../../engine/overcharge/movement/reach';
import { gaitOf, routeCost } from '../../../../engine/overcharge/movement/steps';
import { boardIn, type Scene } from '../../../../engine/overcharge/scene';
import { activeUnit, turnIn } from '../../../../engine/overcharge/turn/current';
import type { Plan } from '../planning';
import { spareAp } from './supposing';

/** Where a move could end, and what it would take in all. With more AP than are left, it needs Overcharge. */
export interface Place {
  hex: Hex;
  altitude: number;
  cost: number;
  ap: number;
}

/** O9. The altitude that the planned move would end at, or null if it is a walk. */
export function flightAltitude(scene: Scene, plan: Plan): number | null {
  const { altitude } = activeUnit(scene);
  return plan.altitude ?? (altitude > 0 ? altitude : null);
}

const mostAp = (scene: Scene): number => turnIn(scene).ap + spareAp(scene);

/** More Speed than a route across any map needs. */
const ANY_SPEED = 250;

/** It jumps down only where there is no other way within the turn. */
function routeThrough(scene: Scene, stops: readonly Hex[]): Hex[] | null {
  const unit = activeUnit(scene);
  const speed = speedFor(scene, unit, mostAp(scene));
  const route: Hex[] = [];
  for (const stop of stops) {
    const from = { ...unit, hex: route.at(-1) ?? unit.hex };
    const leg =
      reachable(scene, from, speed).routeTo(stop) ??
      reachable(scene, from, speed, true).routeTo(stop) ??
      reachable(scene, from, ANY_SPEED, true).routeTo(stop);
    if (!leg) return null;
    route.push(...leg);
  }
  return route;
}

/** The planned walk or flight, legal or not. Undefined if none is planned, and null if no way leads there. */
export function movementOf(scene: Scene, plan: Plan): Movement | null | undefined {
  const unit = activeUnit(scene);
  const altitude = flightAltitude(scene, plan);
  const hex = plan.stops.at(-1) ?? unit.hex;
  if (altitude !== null)
    return hex === unit.hex && altitude === unit.altitude ? undefined : { type: 'fly', hex, altitude };
  if (plan.stops.length === 0) return undefined;
  const route = routeThrough(scene, plan.stops);
  return route && { type: 'walk', route };
}

function flights(scene: Scene, altitude: number): Place[] {
  const unit = activeUnit(scene);
  const [hasRoom, most] = [roomFor(scene, unit), mostAp(scene)];
  if (!canFly(scene, unit)) return [];
  return boardIn(scene).hexes.flatMap((hex) => {
    const { cost, ap } = priceOf(scene, unit, { type: 'fly', hex, altitude });
    return ap <= most && (hex !== unit.hex || altitude !== unit.altitude) && hasRoom(hex)
      ? [{ hex, altitude, cost, ap }]
      : [];
  });
}

function walks(scene: Scene, waypoints: readonly Hex[]): Place[] {
  const unit = activeUnit(scene);
  const speeds = Array.from({ length: mostAp(scene) + 1 }, (_, ap) => speedFor(scene, unit, ap));
  const spent = routeCost(gaitOf(scene, unit), unit.hex, routeThrough(scene, waypoints) ?? []);
  const left = Math.max(0, Math.max(...speeds) - spent);
  const from = { ...unit, hex: waypoints.at(-1) ?? unit.hex };
  const [safe, any] = [reachable(scene, from, left), reachable(scene, from, left, true)];
  return any.hexes.map((hex) => {
    const cost = spent + (safe.costTo(hex) < Infinity ? safe : any).costTo(hex);
    return { hex, altitude: 0, cost, ap: speeds.findIndex((speed) => speed >= cost) };
  });
}

/** Everywhere that the active unit could get to in its turn: flying to an altitude, or else walking on from some waypoints. */
export const placesFor = (scene: Scene, altitude: number | null, waypoints: readonly Hex[] = []): Place[] =>
  altitude === null ? walks(scene, waypoints) : flights(scene, altitude);
