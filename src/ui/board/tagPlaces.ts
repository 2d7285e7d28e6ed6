import { type BoardView, HEADROOM } from './framing';
import type { Cell, Geometry, Point } from './geometry';

/** A line or two of small print, tied to a cell. */
export interface Tag {
  cell: Cell;
  text: string;
  detail?: string;
  look?: 'plain' | 'signal' | 'bad' | 'quiet';
}

export const LINE = 13;
const [PADDING, GAP] = [5, 16];
/** The width of a letter, near enough. */
const LETTER = 5.8;

/** `x` and `y` are its centre. */
interface Box extends Point {
  width: number;
  height: number;
}

export type PlacedTag = Box & { tag: Tag };

/** Tags keep their size on the screen as the board shrinks, up to a point. */
export const tagScale = ({ transform }: BoardView): number => Math.min(2.6, 1 / transform.k);

const shared = (gap: number, a: number, b: number): number => Math.max(0, Math.min(a, b, (a + b) / 2 - Math.abs(gap)));
const overlap = (a: Box, b: Box): number => shared(a.x - b.x, a.width, b.width) * shared(a.y - b.y, a.height, b.height);

/** Where a tag may stand from its cell, best first: in steps of its own size, across and down. */
const PLACES = [0, 1, 2]
  .flatMap((further) => [0, 1, -1].flatMap((across) => [-1, 1].map((down) => [across, down * (1 + further)] as const)))
  .toSpliced(2, 0, [1, 0], [-1, 0]);

/** Each takes the first place that is in view and clear, or else the one that hides least. A cell out of view has none. */
export function placeTags(
  tags: readonly Tag[],
  clearOf: readonly Cell[],
  geometry: Geometry,
  view: BoardView,
): PlacedTag[] {
  const { centreOf, cellRadius } = geometry;
  const { x: left, y: top, k } = view.transform;
  const scale = tagScale(view);
  const [across, down] = [view.width / k, view.height / k];
  const frame = { x: across / 2 - left / k, y: down / 2 - top / k, width: across, height: down };
  const underCaption = { ...frame, y: frame.y + HEADROOM / k / 2, height: down - HEADROOM / k };
  // What stands on a cell is taller than it.
  const cells = clearOf
    .map(centreOf)
    .map(({ x, y }): Box => ({ x, y: y - cellRadius / 2, width: 2 * cellRadius, height: 3 * cellRadius }));
  const placed: PlacedTag[] = [];
  for (const tag of tags) {
    const letters = Math.max(tag.text.length, 0.85 * (tag.detail?.length ?? 0));
    const [width, height] = [(letters * LETTER + 2 * PADDING) * scale, ((tag.detail ? 2 : 1) * LINE + 4) * scale];
    const centre = centreOf(tag.cell);
    if (Math.abs(centre.x - frame.x) > frame.width / 2 || Math.abs(centre.y - frame.y) > frame.height / 2) continue;
    const head = clearOf.includes(tag.cell) ? cellRadius - GAP / 2 : 0;
    const slack = (frame.width - width) / 2;
    let best = { box: { ...centre, width, height }, cost: Infinity };
    for (const [rank, [right, below]] of PLACES.entries()) {
      // No later place can do better than its rank alone.
      if (best.cost <= rank / 20) break;
      const x = centre.x + right * (width / 2 + (below === 0 ? cellRadius + GAP : 4));
      const y =
        centre.y + Math.sign(below) * (cellRadius + GAP - height / 2) + below * (height + 2) - (below < 0 ? head : 0);
      const box = { x: Math.max(frame.x - slack, Math.min(frame.x + slack, x)), y, width, height };
      const over = (others: Box[]): number =>
        others.reduce((area, other) => area + overlap(box, other), 0) / (width * height);
      const cost = 20 * (1 - over([underCaption]) + over(placed)) + 4 * over(cells) + rank / 20;
      if (cost < best.cost) best = { box, cost };
    }
    placed.push({ ...best.box, tag });
  }
  return placed;
}
