import { create } from 'zustand';
import { ALL_HEXES, COLUMNS, distance, type Hex, hexAt, ROWS } from '../../../../engine/core/hex';
import { present } from '../../../../engine/core/inconsistency';
import { type Refusal, refuse } from '../../../../engine/core/refusal';
import { terrainAt } from '../../../../engine/ironsprue/board/map';
import { beginActivation } from '../../../../engine/ironsprue/flow/activation';
import { beginRound } from '../../../../engine/ironsprue/flow/rounds';
import { harm } from '../../../../engine/ironsprue/mech/harm';
import { activeMech, mechOf } from '../../../../engine/ironsprue/model/lookup';
import { routeThrough } from '../../../../engine/ironsprue/movement/reach';
import type { Build } from '../../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { boardIn, mapBoard, type Scene } from '../../../../engine/ironsprue/scene';
import { tellWhy } from '../../../../store/tellWhy';
import { budgetsOf, walkThrough } from '../../table/draft/walk';
import { stage } from '../stage';

export interface Course {
  map: string | null;
  /** Null for near the middle of the map. */
  start: Hex | null;
  legsLost: boolean;
  ability: boolean;
}

interface Drive extends Course {
  /** The waypoints, and then the route's end. */
  stops: Hex[];
  /** What the next click on the board sets. */
  next: 'end' | 'waypoint' | 'start';
}

/** Kept while the page is open, so that other Legs can be tried on the same route. */
export const useDrive = create<Drive>(() => ({
  map: null,
  start: null,
  legsLost: false,
  ability: false,
  stops: [],
  next: 'end',
}));

export const setDrive = (change: Partial<Drive>): void => useDrive.setState(change);
export const chooseMap = (map: string): void => setDrive({ map, start: null, stops: [], next: 'end' });
export const clearRoute = (): void => setDrive({ stops: [], next: 'end' });

export const removeStop = (place: number): void => setDrive({ stops: useDrive.getState().stops.toSpliced(place, 1) });

/** Has the next click set this, or the route's end again if it was about to. */
export const toggleNext = (to: Drive['next']): void => setDrive({ next: useDrive.getState().next === to ? 'end' : to });

const MIDDLE = hexAt(COLUMNS / 2, ROWS / 2);

/** The mech alone on a map, as its activation begins. */
export function stageDrive(pack: Pack, build: Build, { map, start, legsLost, ability }: Course): Scene {
  const { id } = present(pack.maps.find((known) => known.id === map) ?? pack.maps[0], 'map');
  const board = mapBoard(pack, id);
  const central = (): Hex =>
    ALL_HEXES.filter((hex) => terrainAt(board, hex) === 'open').sort(
      (a, b) => distance(a, MIDDLE) - distance(b, MIDDLE),
    )[0] ?? MIDDLE;
  const hex = start !== null && terrainAt(board, start) !== 'highWall' ? start : central();
  const play = stage(pack, id, [{ build, side: 0, hex, ability }]);
  const mech = mechOf(play.state, 0);
  if (legsLost) harm(play, mech, 'legs', mech.durability.legs, { kind: 'slag', by: null });
  beginRound(play);
  beginActivation(play, mech);
  return { pack, state: play.state };
}

const HIGH_WALL = refuse('highWall', 'H2', 'A high wall cannot be entered.');

/** Why there is no walk through these stops. */
export function whyNoWalk(scene: Scene, stops: readonly Hex[]): Refusal {
  const mech = activeMech(scene.state);
  if (stops.some((hex) => terrainAt(boardIn(scene), hex) === 'highWall')) return HIGH_WALL;
  const way = routeThrough(scene, mech, Infinity, stops);
  if (!way) return refuse('noRoute', 'H2', `${mech.spec.name} has no way to get there.`);
  const [mp = 0, ...boosted] = budgetsOf(scene);
  const boosts = boosted.length === 1 ? 'a Boost adds' : `${boosted.length} Boosts add`;
  const more = boosted.length > 0 ? `, and ${boosts} ${Math.max(...boosted) - mp}` : '';
  const message = `That route costs ${way.cost} MP. ${mech.spec.name} has ${mp}${more}.`;
  return refuse('tooFar', 'E1', message);
}

/** The waypoints that the next click on the board would keep. */
export const waypointsOf = (stops: Hex[], adding: boolean): Hex[] => (adding ? stops : stops.slice(0, -1));

/** A click on the mech picks it up, one on a stop removes that stop, and any other sets the route's end. */
export function pickOnCourse(scene: Scene, hex: Hex, withShift: boolean): void {
  const { stops, next } = useDrive.getState();
  if (next === 'start') {
    if (terrainAt(boardIn(scene), hex) === 'highWall') return tellWhy(HIGH_WALL);
    return setDrive({ start: hex, stops: [], next: 'end' });
  }
  if (hex === activeMech(scene.state).hex) return setDrive({ next: 'start' });
  if (stops.includes(hex)) return removeStop(stops.indexOf(hex));
  const through = [...waypointsOf(stops, withShift || next === 'waypoint'), hex];
  if (!walkThrough(scene, through)) return tellWhy(whyNoWalk(scene, through));
  // A waypoint asked for before there was any route is this hex, and the route's end is still to come.
  setDrive({ stops: through, next: stops.length === 0 ? next : 'end' });
}
