import { type Axial, axialOf, distance, fromAxial, type Hex, offsetBetween } from './hex';
import { memo } from './memo';

/** The steps from a line's start to each hex between its ends. Points are scaled by n, so all that is compared is an integer. */
function stepsAlong(line: Axial, n: number, lean: 1 | -1): Axial[] {
  const steps: Axial[] = [];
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
    steps.push({ q: nearest.q | 0, r: nearest.r | 0 });
  }
  return steps;
}

const lines = new Map<number, Axial[]>();

/** The steps from one hex to each between it and another. `lean` settles ties: 1 always to one side of the line, −1 always to the other. */
export function traceSteps(from: Hex, to: Hex, lean: 1 | -1): readonly Axial[] {
  const line = offsetBetween(from, to);
  const key = (line.q * 64 + line.r) * 4 + lean;
  return lines.get(key) ?? memo(lines, key, () => stepsAlong(line, distance(from, to), lean));
}

/** The hexes between two others. */
export function trace(from: Hex, to: Hex, lean: 1 | -1): Hex[] {
  const start = axialOf(from);
  return traceSteps(from, to, lean).map(({ q, r }) => fromAxial(start.q + q, start.r + r));
}

/** Whether something as high as `top`, on hex `i` of a line `n` long, cuts the sight between two eyes. */
export const cutsSight = (top: number, i: number, n: number, fromEye: number, toEye: number): boolean =>
  n * top >= (n - i) * fromEye + i * toEye;
