import { cutsSight, trace } from '../../core/trace';
import { memo, memoLast } from '../../core/memo';
import { type Hex, HEX_COUNT, OFF_BOARD } from '../../core/hex';
import { type Board, heightAt, terrainAt } from './map';

/** H4. In levels above the ground. */
export interface SightRules {
  eyeHeight: number;
  highWallHeight: number;
}

export interface Sight {
  readonly clear: boolean;
  /** H5. The low wall that gives the target hard cover. */
  readonly wall: Hex | null;
  /** When no trace is clear, the first thing in the way of each. `OFF_BOARD` is the board's edge. */
  readonly blockers: readonly Hex[];
}

function firstBlocker(board: Board, rules: SightRules, from: Hex, to: Hex, between: Hex[]): Hex | undefined {
  const n = between.length + 1;
  const fromEye = heightAt(board, from) + rules.eyeHeight;
  const toEye = heightAt(board, to) + rules.eyeHeight;
  return between.find((hex, index) => {
    if (hex === OFF_BOARD) return true;
    const i = index + 1;
    const top = heightAt(board, hex) + (terrainAt(board, hex) === 'highWall' ? rules.highWallHeight : 0);
    return cutsSight(top, i, n, fromEye, toEye);
  });
}

/** H5. High ground does not cancel it, and a mech standing on a low wall has none. */
function givesHardCover(board: Board, last: Hex, target: Hex): boolean {
  return (
    terrainAt(board, last) === 'lowWall' &&
    terrainAt(board, target) !== 'lowWall' &&
    heightAt(board, last) >= heightAt(board, target)
  );
}

/** H4, H5. One clear trace is enough to see, and any clear trace can give cover. */
function look(board: Board, rules: SightRules, from: Hex, to: Hex): Sight {
  const blockers: Hex[] = [];
  let clear = false;
  let wall: Hex | null = null;
  for (const lean of [1, -1] as const) {
    const between = trace(from, to, lean);
    const blocker = firstBlocker(board, rules, from, to, between);
    const last = between.at(-1);
    if (blocker === undefined) {
      clear = true;
      if (last !== undefined && givesHardCover(board, last, to)) wall = last;
    } else if (!blockers.includes(blocker)) blockers.push(blocker);
  }
  return { clear, wall, blockers: clear ? [] : blockers };
}

/** A board's lines of sight, each traced once. Equal answers are one object, which keeps the table small. */
export class Sights {
  /** For each pair of hexes, its place in `answers`. The first place stands for a line not yet traced. */
  private readonly table = new Uint16Array(HEX_COUNT * HEX_COUNT);
  private readonly answers: (Sight | undefined)[] = [undefined];
  private readonly places = new Map<number, number>();

  constructor(
    private readonly board: Board,
    private readonly rules: SightRules,
  ) {}

  between(from: Hex, to: Hex): Sight {
    return this.answers[this.table[from * HEX_COUNT + to] ?? 0] ?? this.add(from, to);
  }

  private add(from: Hex, to: Hex): Sight {
    const seen = look(this.board, this.rules, from, to);
    const key = seen.clear ? -2 - (seen.wall ?? -1) : seen.blockers.reduce((all, hex) => all * 1024 + hex + 2, 0);
    const place = memo(this.places, key, () => this.answers.push(seen) - 1);
    if (place < 2 ** 16) this.table[from * HEX_COUNT + to] = place;
    return seen;
  }
}

const tables = new WeakMap<Board, WeakMap<SightRules, Sights>>();

export const sightsOn = memoLast((board: Board, rules: SightRules): Sights => {
  const byRules = memo(tables, board, () => new WeakMap<SightRules, Sights>());
  return memo(byRules, rules, () => new Sights(board, rules));
});

export const sight = (board: Board, rules: SightRules, from: Hex, to: Hex): Sight =>
  sightsOn(board, rules).between(from, to);
