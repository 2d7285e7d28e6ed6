import { hexAt } from '../../../engine/core/hex';
import { footprintAt, type Shape } from '../../../engine/overcharge/board/footprint';
import type { Side } from '../../../engine/core/sides';
import { cornerOf, WHOLE_BOARD } from '../../../ui/board/terrain/hexes';
import { polygon, softened } from '../../../ui/board/terrain/outline';
import { FIGURE_SIZE } from '../../../ui/ink/limbs';
import { middleOf } from './layout';

/** How a unit of each Size is drawn, from the middle of its footprint. `reach` is about half the footprint's width. */
const STANCES = [
  { scale: 0.19, feet: 15, reach: 21, label: 1 },
  { scale: 0.28, feet: 17, reach: 21, label: 1 },
  { scale: 0.48, feet: 38, reach: 40, label: 1.2 },
  { scale: 0.72, feet: 58, reach: 62, label: 1.35 },
  { scale: 0.88, feet: 80, reach: 86, label: 1.45 },
] as const;

export const stanceOf = (size: number): (typeof STANCES)[number] => STANCES[size] ?? STANCES[4];

/** Stands a figure in its footprint, whose middle is the origin. */
export function standing(size: number): string {
  const { scale, feet } = stanceOf(size);
  return `translate(0 ${feet}) scale(${scale}) translate(${-FIGURE_SIZE / 2} ${-FIGURE_SIZE})`;
}

/** How far up the page a flier is drawn. It must stay near its own hexes. */
export const liftOf = (altitude: number): number => (altitude === 0 ? 0 : 14 + 3 * Math.min(altitude, 6));

const ROOMY = hexAt(8, 8);

/** A footprint's border about its middle, `inset` so that neighbours' do not touch. The first side's is rounded. */
export function baseOf(shape: Shape, side: Side, inset: number): string {
  const hexes = footprintAt(shape, ROOMY);
  const middle = middleOf(hexes);
  const [border = []] = WHOLE_BOARD.bordersOf(hexes);
  const corners = border.map(([hex, corner]) => {
    const at = cornerOf(hex, corner);
    const [x, y] = [at.x - middle.x, at.y - middle.y];
    const share = 1 - (side === 0 ? inset - 1.5 : inset) / Math.hypot(x, y);
    return { x: x * share, y: y * share };
  });
  return side === 0 ? softened(corners) : polygon(corners);
}
