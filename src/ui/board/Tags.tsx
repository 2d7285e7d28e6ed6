import clsx from 'clsx';
import type { ReactNode } from 'react';
import { type Cell, type Geometry, pointText } from './geometry';
import { LINE, type PlacedTag, placeTags, type Tag, tagScale } from './tagPlaces';
import styles from './tags.module.css';
import { useBoardView, useGeometry } from './useGeometry';

export type { Tag };

/** From the edge of a tag's cell to the tag. */
function leader({ centreOf, cellRadius }: Geometry, { tag, x, y }: PlacedTag): string {
  const centre = centreOf(tag.cell);
  const share = (0.7 * cellRadius) / Math.max(1, Math.hypot(x - centre.x, y - centre.y));
  return `M${pointText({ x: centre.x + share * (x - centre.x), y: centre.y + share * (y - centre.y) })}L${x} ${y}`;
}

interface TagsProps {
  tags: readonly Tag[];
  /** Cells that they should not hide. */
  clearOf?: readonly Cell[];
}

/** Tags on leader lines. */
export function Tags({ tags, clearOf = [] }: TagsProps): ReactNode {
  const view = useBoardView();
  const geometry = useGeometry();
  const [placed, scale] = [placeTags(tags, clearOf, geometry, view), tagScale(view)];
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
