import { axialOf, distance, fromAxial, type Hex, OFF_BOARD, offsetBetween } from './hex';
import { type Board, heightAt, terrainAt } from './map';

/** H4. In levels above the ground. */
export interface SightRules {
  eyeHeight: number;
  highWallHeight: number;
}

export interface Sight {
  clear: boolean;
  /** H5. The low wall that gives the target hard cover. */
  wall: Hex | null;
  /** When no trace is clear, the first thing in the way of each. `OFF_BOARD` is the board's edge. */
  blockers: Hex[];
}

/**
 * H4. The hexes between two others. `lean` settles ties: 1 always to one side of the line, −1 always to the other.
 * Points are scaled by n, so every distance compared is an integer.
 */
export function trace(from: Hex, to: Hex, lean: 1 | -1): Hex[] {
  const n = distance(from, to);
  const start = axialOf(from);
  const line = offsetBetween(from, to);
  const hexes: Hex[] = [];
  for (let i = 1; i < n; i++) {
    const q = line.q * i;
    const r = line.r * i;
    let nearest = { q: 0, r: 0, gap: Infinity, side: 0 };
    for (let corner = 0; corner < 4; corner++) {
      const hexQ = Math.floor(q / n) + (corner & 1);
      const hexR = Math.floor(r / n) + (corner >> 1);
      const dq = hexQ * n - q;
      const dr = hexR * n - r;
      const gap = dq * dq + dq * dr + dr * dr;
      const side = lean * (line.q * dr - line.r * dq);
      if (gap < nearest.gap || (gap === nearest.gap && side > nearest.side)) nearest = { q: hexQ, r: hexR, gap, side };
    }
    hexes.push(fromAxial(start.q + nearest.q, start.r + nearest.r));
  }
  return hexes;
}

function firstBlocker(board: Board, rules: SightRules, from: Hex, to: Hex, between: Hex[]): Hex | undefined {
  const n = between.length + 1;
  const fromEye = heightAt(board, from) + rules.eyeHeight;
  const toEye = heightAt(board, to) + rules.eyeHeight;
  return between.find((hex, index) => {
    if (hex === OFF_BOARD) return true;
    const i = index + 1;
    const top = heightAt(board, hex) + (terrainAt(board, hex) === 'highWall' ? rules.highWallHeight : 0);
    return n * top >= (n - i) * fromEye + i * toEye;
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
export function sight(board: Board, rules: SightRules, from: Hex, to: Hex): Sight {
  const result: Sight = { clear: false, wall: null, blockers: [] };
  for (const lean of [1, -1] as const) {
    const between = trace(from, to, lean);
    const blocker = firstBlocker(board, rules, from, to, between);
    const last = between.at(-1);
    if (blocker === undefined) {
      result.clear = true;
      if (last !== undefined && givesHardCover(board, last, to)) result.wall = last;
    } else if (!result.blockers.includes(blocker)) result.blockers.push(blocker);
  }
  if (result.clear) result.blockers = [];
  return result;
}
