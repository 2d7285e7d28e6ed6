import { COLUMNS, type Hex, hexAt, ROWS } from '../../../../../engine/core/hex';
import type { GameMap } from '../../../../../engine/ironsprue/board/mapSchema';
import { beginActivation } from '../../../../../engine/ironsprue/flow/activation';
import { type Answer, answer } from '../../../../../engine/ironsprue/flow/commands';
import { advance, pendingDecision } from '../../../../../engine/ironsprue/flow/decision';
import { beginRound } from '../../../../../engine/ironsprue/flow/rounds';
import { speed } from '../../../../../engine/ironsprue/mech/stats';
import { isAlive, mechOf } from '../../../../../engine/ironsprue/model/lookup';
import { present } from '../../../../../engine/core/inconsistency';
import type { Build } from '../../../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../../../engine/ironsprue/pack/pack';
import { emit, type Play, type Scene } from '../../../../../engine/ironsprue/scene';
import { ammoFor, longRange, profileOf } from '../../../../../engine/ironsprue/shot/weapons';
import { stage } from '../../stage';

export const SHOOTER = 0;
export const TARGET = 1;

const LANE_ROW = 10;
/** The shooter's column. The hexes before it are its run-up. */
const FIRING_LINE = 8;
export const FARTHEST = COLUMNS - 1 - FIRING_LINE;

export interface Position {
  distance: number;
  cover: 'none' | 'foliage' | 'hard';
  /** Where the shooter stands, against the target: one level down, level with it, or one level up. */
  height: 'lower' | 'level' | 'higher';
  locked: boolean;
  /** The shooter walks its whole Speed, in a straight line, before it attacks. */
  moved: boolean;
  ability: boolean;
  targetAbility: boolean;
}

/** All that decides the range's figures, besides the pack. */
export interface Trial extends Position {
  build: Build;
  target: Build;
}

const laneHex = (fromLine: number): Hex => hexAt(FIRING_LINE + fromLine, LANE_ROW);

/** Open ground with one step in it, right before the shooter. An adjacent target leaves no room for a wall. */
function laneMap({ distance, cover, height }: Position): GameMap {
  const lane = new Array<string>(COLUMNS).fill('.');
  if (cover === 'foliage') lane[FIRING_LINE + distance] = 'f';
  if (cover === 'hard' && distance > 1) lane[FIRING_LINE + distance - 1] = 'l';
  // A raised target stands at the edge of its ground, or behind a wall that does, so that the edge never hides it.
  const edge = height === 'lower' ? FIRING_LINE + distance - Number(lane.includes('l')) : FIRING_LINE + 1;
  const levels = (height === 'higher' ? '1' : '0').repeat(edge).padEnd(COLUMNS, height === 'lower' ? '1' : '0');
  return {
    format: 'ironsprue/map',
    version: 1,
    id: 'range',
    name: 'Firing range',
    terrain: Array.from({ length: ROWS }, (_, row) => (row === LANE_ROW ? lane.join('') : '.'.repeat(COLUMNS))),
    height: new Array<string>(ROWS).fill(levels),
    zones: [],
  };
}

export const bothStand = ({ state }: Scene): boolean => state.mechs.every(isAlive);

/** Gives a legal answer, and runs the rules until the next decision, the end of the activation, or a death. */
export function give(play: Play, command: Answer): void {
  answer(play, command, present(pendingDecision(play), 'pending decision'));
  while (play.state.frames.length > 0 && bothStand(play) && !pendingDecision(play)) advance(play);
}

/** Begins a round and the shooter's activation, with the Lock renewed and any move made. */
export function openRound(play: Play, { locked, moved }: Pick<Position, 'locked' | 'moved'>): void {
  const shooter = mechOf(play.state, SHOOTER);
  const steps = moved ? Math.floor(speed(shooter, play.pack.numbers) / play.pack.numbers.terrain.cost.open) : 0;
  const runUp = Math.min(steps, FIRING_LINE);
  beginRound(play);
  if (locked) emit(play, { type: 'lockRolled', mech: SHOOTER, target: TARGET, die: 20, total: 20, eDef: 0, locked });
  if (runUp > 0) shooter.hex = laneHex(-runUp);
  beginActivation(play, shooter);
  if (runUp === 0) return;
  give(play, { type: 'move', route: Array.from({ length: runUp }, (_, step) => laneHex(step + 1 - runUp)) });
}

/** The range at the moment of the shooter's first attack. */
export function stageLane(pack: Pack, trial: Trial): Scene {
  const map = laneMap(trial);
  const play = stage({ ...pack, maps: [map] }, map.id, [
    { build: trial.build, side: 0, hex: laneHex(0), ability: trial.ability },
    { build: trial.target, side: 1, hex: laneHex(trial.distance), ability: trial.targetAbility },
  ]);
  openRound(play, trial);
  return { pack: play.pack, state: play.state };
}

/** One hex past the reach of every weapon, load and Overdrive in the pack, if the lane is that long. */
export function farthestIn({ equipment, loads, numbers }: Pack): number {
  const guns = equipment.filter((item) => item.kind === 'ranged');
  const reaches = guns.flatMap((item) =>
    [undefined, ...loads.filter(({ weapon }) => weapon === item.id)].flatMap((load) => {
      const gun = { mount: 'back', item, load } as const;
      return ammoFor(gun).map((ammo) => longRange(profileOf(gun, ammo), numbers.shot));
    }),
  );
  return Math.min(FARTHEST, Math.max(1, ...reaches) + 1);
}
