import clsx from 'clsx';
import type { ReactNode } from 'react';
import { sum } from '../../engine/core/sum';
import { type Cell, type Geometry, type Point, pointText } from './geometry';
import styles from './tags.module.css';
import { useBoardView, useGeometry } from './useGeometry';

/** A line or two of small print, tied to a cell. */
export interface Tag {
  cell: Cell;
  text: string;
  detail?: string;
  look?: 'plain' | 'signal' | 'bad' | 'quiet';
}

const [LINE, PADDING, GAP] = [13, 5, 16];
/** The width of a letter, near enough. */
const LETTER = 5.8;

/** `x` and `y` are its centre. */
interface Box extends Point {
  width: number;
  height: number;
}

const shared = (gap: number, a: number, b: number): number => Math.max(0, Math.min(a, b, (a + b) / 2 - Math.abs(gap)));
const overlap = (a: Box, b: Box): number => shared(a.x - b.x, a.width, b.width) * shared(a.y - b.y, a.height, b.height);

/** Where a tag may stand from its cell, best first: in steps of its own size, across and down. */
const PLACES = [0, 1, 2]
  .flatMap((further) => [0, 1, -1].flatMap((across) => [-1, 1].map((down) => [across, down * (1 + further)] as const)))
  .toSpliced(2, 0, [1, 0], [-1, 0]);

/** Each takes the first place that is in view and clear, or else the one that hides least. A cell out of view has none. */
function place(
  { tags, clearOf = [] }: TagsProps,
  geometry: Geometry,
  frame: Box,
  scale: number,
): (Box & { tag: Tag })[] {
  const { centreOf, cellRadius } = geometry;
  const cells = clearOf.map((cell): Box => ({ ...centreOf(cell), width: 2 * cellRadius, height: 2 * cellRadius }));
  const placed: (Box & { tag: Tag })[] = [];
  for (const tag of tags) {
    const letters = Math.max(tag.text.length, 0.85 * (tag.detail?.length ?? 0));
    const [width, height] = [(letters * LETTER + 2 * PADDING) * scale, ((tag.detail ? 2 : 1) * LINE + 4) * scale];
    const centre = centreOf(tag.cell);
    if (Math.abs(centre.x - frame.x) > frame.width / 2 || Math.abs(centre.y - frame.y) > frame.height / 2) continue;
    // What stands on a cell is taller than it.
    const head = clearOf.includes(tag.cell) ? cellRadius / 2 : 0;
    const slack = (frame.width - width) / 2;
    const tried = PLACES.map(([right, below], rank) => {
      const x = centre.x + right * (width / 2 + (below === 0 ? cellRadius + GAP : 4));
      const y =
        centre.y + Math.sign(below) * (cellRadius + GAP - height / 2) + below * (height + 2) - (below < 0 ? head : 0);
      const box = { x: Math.max(frame.x - slack, Math.min(frame.x + slack, x)), y, width, height };
      const over = (others: Box[]): number => sum(others.map((other) => overlap(box, other))) / (width * height);
      return { box, cost: 20 * (1 - over([frame]) + over(placed)) + 4 * over(cells) + rank / 20 };
    });
    placed.push({ ...tried.reduce((best, each) => (each.cost < best.cost ? each : best)).box, tag });
  }
  return placed;
}

/** From the edge of a tag's cell to the tag. */
function leader({ centreOf, cellRadius }: Geometry, { tag, x, y }: Box & { tag: Tag }): string {
  const centre = centreOf(tag.cell);
  const share = (0.7 * cellRadius) / Math.max(1, Math.hypot(x - centre.x, y - centre.y));
  return `M${pointText({ x: centre.x + share * (x - centre.x), y: centre.y + share * (y - centre.y) })}L${x} ${y}`;
}

interface TagsProps {
  tags: readonly Tag[];
  /** Cells that they should not hide. */
  clearOf?: readonly Cell[];
}

/** Tags on leader lines. They keep their size on the screen as the board shrinks. */
export function Tags(props: TagsProps): ReactNode {
  const {
    transform: { x: left, y: top, k },
    width: across,
    height: down,
  } = useBoardView();
  const frame = { x: (across / 2 - left) / k, y: (down / 2 - top) / k, width: across / k, height: down / k };
  const scale = Math.min(2.6, 1 / k);
  const geometry = useGeometry();
  const placed = place(props, geometry, frame, scale);
  return (
    <g className={styles.tags} aria-hidden>
      <path d={placed.map((each) => leader(geometry, each)).join('')} strokeWidth={1.5 * scale} />
      {placed.map(({ tag: { text, detail, look = 'plain' }, x, y, width, height }, index) => {
        const [wide, high] = [width / scale, height / scale];
        return (
          <g
            key={index}
            className={clsx(styles.tag, styles[look])}
            transform={`translate(${x} ${y}) scale(${scale})`}
            data-tag={look}
          >
            <rect x={-wide / 2} y={-high / 2} width={wide} height={high} rx={3} />
            <text y={LINE - high / 2}>{text}</text>
            {detail && (
              <text className={styles.detail} y={2 * LINE - high / 2 - 1}>
                {detail}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}
