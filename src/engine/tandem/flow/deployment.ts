import { present } from '../../core/inconsistency';
import { type Refusal, refuse } from '../../core/refusal';
import { opponent, type Side } from '../../core/sides';
import type { Square } from '../../core/square';
import { freeSquaresNear, isFree } from '../board/ground';
import type { CommandOf } from '../model/commands';
import type { DecisionOf } from '../model/decisions';
import { battleOf } from '../model/state';
import { boardIn, type Scene } from '../scene';

/** A side's free deployment squares. If there are fewer than it needs, the nearest free squares make up the number. */
export function deploymentSquares(scene: Scene, side: Side, needed: number): Square[] {
  const own = boardIn(scene).ends[side === battleOf(scene.state).firstEnd ? 0 : 1];
  const free = own.filter((square) => isFree(scene, square));
  if (free.length >= needed) return free;
  return [...new Set([...free, ...freeSquaresNear(scene, present(own[0], 'deployment square'))])].slice(0, needed);
}

/** The side that wins ties deploys first. On a full map, a mech waits for a later round. */
export function pendingDeployment(scene: Scene): DecisionOf<'deploy'> | null {
  const { state } = scene;
  const { tieWinner } = battleOf(state);
  for (const side of [tieWinner, opponent(tieWinner)]) {
    const units = state.units.filter((unit) => unit.side === side && unit.status === 'waiting').map(({ id }) => id);
    const room = units.length > 0 ? deploymentSquares(scene, side, units.length).length : 0;
    if (room > 0) return { kind: 'deploy', side, units: units.slice(0, room) };
  }
  return null;
}

export function deployRefusal(scene: Scene, { side, units }: DecisionOf<'deploy'>, squares: Square[]): Refusal | null {
  const allowed = deploymentSquares(scene, side, units.length);
  if (squares.length !== units.length || new Set(squares).size !== units.length)
    return refuse('notEveryMech', 'T3', 'Each mech needs a square of its own.');
  return squares.every((square) => allowed.includes(square))
    ? null
    : refuse('notDeployment', 'T30', 'A mech must begin on one of its side’s free deployment squares.');
}

/** The mechs on consecutive squares, from each square in turn. */
export function deployOptions(scene: Scene, { side, units }: DecisionOf<'deploy'>): CommandOf<'deploy'>[] {
  const allowed = deploymentSquares(scene, side, units.length);
  return allowed.map((_, first) => ({
    type: 'deploy',
    squares: [...allowed.slice(first), ...allowed].slice(0, units.length),
  }));
}
