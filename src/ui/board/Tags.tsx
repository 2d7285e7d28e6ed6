import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Cell, Geometry, Point } from './geometry';
import styles from './tags.module.css';
import { useGeometry, useZoom } from './useGeometry';

/** A line or two of small print, tied to a cell. */
export interface Tag {
  cell: Cell;
  text: string;
  detail?: string;
  look?: 'plain' | 'signal' | 'bad' | 'quiet';
}

const [LINE, PADDING] = [13, 5];
/** The width of a letter, near enough. */
const LETTER = 6.1;

interface Placed extends Point {
  tag: Tag;
  width: number;
  height: number;
  foot: Point;
}

/** Each stands over its cell, or under it at the top of the board, and steps away until it is clear of those before it. */
function place(tags: readonly Tag[], { centreOf, cellRadius, width: across }: Geometry, scale: number): Placed[] {
  const placed: Placed[] = [];
  for (const tag of tags) {
    const letters = Math.max(tag.text.length, 0.88 * (tag.detail?.length ?? 0));
    const [width, height] = [(letters * LETTER + 2 * PADDING) * scale, ((tag.detail ? 2 : 1) * LINE + 4) * scale];
    const centre = centreOf(tag.cell);
    const away = centre.y - cellRadius - height < 0 ? 1 : -1;
    const foot = { x: centre.x, y: centre.y + away * (cellRadius - 6) };
    const x = Math.max(width / 2, Math.min(across - width / 2, centre.x));
    const clashAt = (y: number): Placed | undefined =>
      placed.find(
        (each) => 2 * Math.abs(each.x - x) < each.width + width && 2 * Math.abs(each.y - y) < each.height + height,
      );
    let y = foot.y + away * (height / 2 + 10);
    for (let clash = clashAt(y); clash; clash = clashAt(y)) y = clash.y + away * ((clash.height + height) / 2 + 2);
    placed.push({ tag, x, y, width, height, foot });
  }
  return placed;
}

/** Tags on leader lines. They keep their size on the screen as the board shrinks. */
export function Tags({ tags }: { tags: readonly Tag[] }): ReactNode {
  const scale = Math.min(3, 1 / useZoom());
  const placed = place(tags, useGeometry(), scale);
  return (
    <g className={styles.tags} aria-hidden>
      <path d={placed.map(({ x, y, foot }) => `M${foot.x} ${foot.y}L${x} ${y}`).join('')} strokeWidth={1.5 * scale} />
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
