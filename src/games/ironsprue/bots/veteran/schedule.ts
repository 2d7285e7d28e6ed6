import type { Hex } from '../../../../engine/core/hex';
import { memo, memoLast } from '../../../../engine/core/memo';
import type { Board } from '../../../../engine/ironsprue/board/map';
import { zonePointsIn, zoneScore } from '../../../../engine/ironsprue/flow/scoring';
import type { Numbers } from '../../../../engine/ironsprue/pack/numbers';
import { boardIn, type Scene } from '../../../../engine/ironsprue/scene';
import type { BattleSetup } from '../../../../engine/ironsprue/battle/setup';

/** I4, K. What the zones have left to give, as of one round. */
export interface Schedule {
  /** For each zone, its points from this round's scoring on, then from the next one's on, and so on down to 0. */
  left: readonly (readonly number[])[];
  /** What an open zone gives in a round, on average over those left. */
  usual: number;
}

/** L3. What the zone of a battle's goal is taken to give, in its last round. */
const HELD_AT_THE_END = 4;

function workOut(game: Numbers['game'], board: Board, round: number): Schedule {
  const rounds = Array.from({ length: Math.max(1, game.rounds - round + 1) }, (_, later) => round + later);
  const from = (first: number, pointsIn: (round: number) => number): number =>
    rounds.slice(first).reduce((all, each) => all + pointsIn(each), 0);
  return {
    left: board.zones.map((_, zone) => [
      ...rounds.map((_, first) => from(first, (each) => zoneScore(game, board, zone, each))),
      0,
    ]),
    usual: from(0, (each) => zonePointsIn(game, each)) / rounds.length,
  };
}

const known = new WeakMap<Board, WeakMap<Numbers['game'], Schedule[]>>();

const byRound = memoLast((board: Board, game: Numbers['game']): Schedule[] =>
  memo(
    memo(known, board, () => new WeakMap<Numbers['game'], Schedule[]>()),
    game,
    () => [],
  ),
);

const shortened = memoLast((game: Numbers['game'], { rounds, goal }: BattleSetup): Numbers['game'] =>
  goal.kind === 'score' ? { ...game, rounds } : { ...game, rounds, killPoints: 3, zonePoints: 1, zoneRise: 0 },
);

/**
 * The game's numbers, with a battle's own rounds. Where the score decides nothing, points are only the bot's unit of
 * worth, and keep the scale that its weights were set in.
 */
export const gameOf = ({ pack, state }: Scene): Numbers['game'] =>
  state.battle ? shortened(pack.numbers.game, state.battle.setup) : pack.numbers.game;

export function scheduleOf(scene: Scene): Schedule {
  const board = boardIn(scene);
  const game = gameOf(scene);
  const round = Math.max(1, scene.state.round);
  return (byRound(board, game)[round] ??= workOut(game, board, round));
}

/** What the zone that a hex is in gives at this round's scoring, or 0 outside the zones. */
export function pointsAt(scene: Scene, hex: Hex): number {
  const zone = boardIn(scene).zones.findIndex((hexes) => hexes.includes(hex));
  if (zone < 0) return 0;
  const goal = scene.state.battle?.setup.goal;
  if (goal && goal.kind !== 'score')
    return goal.kind === 'hold' && goal.zone === zone && scene.state.round >= gameOf(scene).rounds
      ? HELD_AT_THE_END
      : 0;
  const left = scheduleOf(scene).left[zone] ?? [];
  return (left[0] ?? 0) - (left[1] ?? 0);
}
