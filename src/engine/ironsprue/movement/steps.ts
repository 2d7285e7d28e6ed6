import { ALL_HEXES, DIRECTIONS, distance, type Hex, OFF_BOARD, shifted } from '../../core/hex';
import { type Board, heightAt, type Terrain, terrainAt } from '../board/map';
import { effectsOn } from '../mech/abilities';
import { canJump, flies } from '../mech/stats';
import { memo } from '../../core/memo';
import { mechAt } from '../model/lookup';
import { type Refusal, refuse } from '../../core/refusal';
import type { Mech } from '../model/state';
import type { Pack } from '../pack/pack';
import { boardIn, type Scene } from '../scene';

/** What about a mech decides the price of its steps. */
export interface Gait {
  jump: boolean;
  sureFooted: boolean;
  /** L8. Every step costs 1, over anything. */
  flies?: boolean;
}

export function gaitOf(scene: Scene, mech: Mech): Gait {
  return { jump: canJump(mech), sureFooted: effectsOn(scene, mech, 'sureFooted').length > 0, flies: flies(mech) };
}

export interface StepCost {
  terrain: Terrain;
  terrainCost: number;
  /** Levels climbed; a drop is negative. */
  levels: number;
  heightCost: number;
  cost: number;
}

/** H2, H3, K. The price of entering a neighbouring hex, or null if the ground forbids it. */
export function stepCost(pack: Pack, board: Board, gait: Gait, from: Hex, to: Hex): StepCost | null {
  const { cost, levelCost, hazardousLevels } = pack.numbers.terrain;
  const terrain = terrainAt(board, to);
  const levels = heightAt(board, to) - heightAt(board, from);
  if (gait.flies && to !== OFF_BOARD) return { terrain, terrainCost: 1, levels, heightCost: 0, cost: 1 };
  if (terrain === 'highWall') return null;
  if (pack.options.height === 'hazardous' && !gait.jump && Math.abs(levels) >= hazardousLevels) return null;
  const terrainCost = gait.sureFooted ? Math.min(cost.open, cost[terrain]) : cost[terrain];
  const heightCost = gait.jump ? 0 : Math.abs(levels) * levelCost;
  return { terrain, terrainCost, levels, heightCost, cost: terrainCost + heightCost };
}

/** The price of every step of a board, whoever stands in the way. Read it with `exitCost`. */
export type Exits = Uint16Array;

/** The MP for a step out of a hex in one of the six directions, or 0 if the ground forbids it. */
export const exitCost = (exits: Exits, from: Hex, direction: number): number => exits[6 * from + direction] ?? 0;

const tables = new WeakMap<Board, WeakMap<Pack['numbers']['terrain'], Exits[]>>();

/** H2. `stepCost` for every step of a board. The same ground and gait give the same object. */
export function exitsOn(pack: Pack, board: Board, gait: Gait): Exits {
  const byRules = memo(tables, board, () => new WeakMap<Pack['numbers']['terrain'], Exits[]>());
  const byGait = memo(byRules, pack.numbers.terrain, (): Exits[] => []);
  const key = gait.flies
    ? 8
    : Number(gait.jump) + 2 * Number(gait.sureFooted) + 4 * Number(pack.options.height === 'hazardous');
  return (byGait[key] ??= Uint16Array.from(
    ALL_HEXES.flatMap((from) =>
      DIRECTIONS.map((by) => stepCost(pack, board, gait, from, shifted(from, by))?.cost ?? 0),
    ),
  ));
}

/** H2, F9, L8. Why a route cannot be declared with so many MP. */
export function routeRefusal(scene: Scene, mech: Mech, route: readonly Hex[], budget: number): Refusal | null {
  if (mech.prone) return refuse('prone', 'F9', `${mech.spec.name} is Prone, and must stand first.`);
  if (route.length === 0) return refuse('emptyRoute', 'H2', 'A move covers at least one hex.');
  const board = boardIn(scene);
  const gait = gaitOf(scene, mech);
  let [from, total] = [mech.hex, 0];
  for (const [place, to] of route.entries()) {
    if (distance(from, to) !== 1) return refuse('brokenRoute', 'H2', 'Each step must enter a neighbouring hex.');
    const aloft = gait.flies === true && place < route.length - 1;
    const blocker = mechAt(scene.state, to);
    if (!aloft && blocker && blocker.id !== mech.id)
      return refuse('occupied', 'H2', `${blocker.spec.name} is in the way.`);
    if (!aloft && terrainAt(board, to) === 'highWall')
      return refuse('highWall', 'H2', 'A high wall cannot be entered.');
    const step = stepCost(scene.pack, board, gait, from, to);
    if (!step) return refuse('tooSteep', 'K', 'A step that steep needs Jump legs.');
    [from, total] = [to, total + step.cost];
  }
  if (total > budget)
    return refuse('tooFar', 'E1', `The route costs ${total} MP, and ${mech.spec.name} has ${budget}.`);
  return null;
}
