import { ALL_HEXES, colOf, distance, type Hex, rowOf } from '../../core/hex';
import { memoByIdentity } from '../../core/memo';
import type { Side } from '../../core/sides';
import { deploymentArea } from '../board/ends';
import { canStandOn } from '../board/map';
import { isAlive, mechAt } from '../model/lookup';
import { endOf, type Mech, type State } from '../model/state';
import { boardIn, type Scene } from '../scene';
import type { Area } from './setup';

const isBetween = (value: number, a: number, b: number): boolean => (value - a) * (value - b) <= 0;

export const areaHexes = memoByIdentity(({ from, to }: Area): readonly Hex[] =>
  ALL_HEXES.filter((hex) => isBetween(colOf(hex), from[0], to[0]) && isBetween(rowOf(hex), from[1], to[1])),
);

const standable = (scene: Scene, hexes: readonly Hex[]): Hex[] =>
  hexes.filter((hex) => canStandOn(boardIn(scene), hex));

/** A mech could stand there, and none does. */
export const isFree = (scene: Scene, hex: Hex): boolean => canStandOn(boardIn(scene), hex) && !mechAt(scene.state, hex);

/** H1, L2. Where a side deploys and its reinforcement comes in, whoever stands there now. */
export function homeHexes(scene: Scene, side: Side): Hex[] {
  const { pack, state } = scene;
  const area = state.battle?.setup.sides[side].deployment;
  return area
    ? standable(scene, areaHexes(area))
    : deploymentArea(boardIn(scene), endOf(state, side), pack.numbers.game.deploymentRows);
}

/** L3. The exit, or the zone to hold. Other goals have no hexes. */
export function goalHexes(scene: Scene): Hex[] {
  const goal = scene.state.battle?.setup.goal;
  if (goal?.kind === 'reach') return standable(scene, areaHexes(goal.exit));
  return goal?.kind === 'hold' ? standable(scene, boardIn(scene).zones[goal.zone] ?? []) : [];
}

/** L3. Whether a mech would leave the battle if its activation ended here. */
export function isAtExit({ state }: Scene, { side, hex }: Mech): boolean {
  const goal = state.battle?.setup.goal;
  return goal?.kind === 'reach' && side === 0 && areaHexes(goal.exit).includes(hex);
}

/** L2. Whether a side is making an Orbital Drop. Its reinforcement makes none. */
export const isDropping = (state: State, side: Side): boolean =>
  state.phase === 'deployment' && state.battle?.setup.sides[side].orbitalDrop === true;

/** L2. A drop keeps clear of every enemy, and spares the first side no more than half of the way to an exit. */
export function dropHexes(scene: Scene, side: Side): Hex[] {
  const { pack, state } = scene;
  const exit = side === 0 && state.battle?.setup.goal.kind === 'reach' ? goalHexes(scene) : [];
  const toExit = (hex: Hex): number => Math.min(...exit.map((each) => distance(hex, each)));
  const way = Math.min(...homeHexes(scene, side).map(toExit));
  const enemies = state.mechs.filter((mech) => mech.side !== side && isAlive(mech));
  const free = ALL_HEXES.filter((hex) => isFree(scene, hex) && 2 * toExit(hex) >= way);
  const clear = free.filter((hex) =>
    enemies.every((enemy) => distance(hex, enemy.hex) >= pack.numbers.battle.dropDistance),
  );
  return clear.length > 0 ? clear : free;
}

/** L6. Whether a hex is under a Deployable Shield's cover. */
export const isShielded = ({ pack, state }: Scene, hex: Hex): boolean =>
  state.battle?.shields.some((shield) => distance(shield, hex) <= pack.numbers.battle.shieldRadius) === true;
