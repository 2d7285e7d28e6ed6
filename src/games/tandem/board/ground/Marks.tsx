import clsx from 'clsx';
import { type ReactNode, useId } from 'react';
import { rowOf } from '../../../../engine/core/square';
import type { Battle } from '../../../../engine/tandem/model/battle';
import type { Mark } from '../../../../engine/tandem/model/terms';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { Legible } from '../../../../ui/board/Legible';
import { SQUARE_SIZE, squareCentre, squareOutline } from '../../../../ui/board/squareGeometry';
import { orderName } from '../../words/names';
import styles from './ground.module.css';

/** The squares under a marked Order. The hatching is heavier in the round when it lands. */
export function MarkedArea({ mark, round }: { mark: Mark; round: number }): ReactNode {
  const hatch = useId();
  const due = mark.round <= round;
  return (
    <g className={clsx(styles.mark, due && styles.due, `side-${mark.side}`)} data-ground="mark">
      <pattern
        id={hatch}
        width={14}
        height={14}
        patternUnits="userSpaceOnUse"
        patternTransform={`rotate(${mark.side === 0 ? 45 : -45})`}
      >
        <rect width={due ? 6 : 2.5} height={14} />
      </pattern>
      <path d={squareOutline(mark.squares, 1)} fill={`url(#${hatch})`} />
    </g>
  );
}

const TAG_HEIGHT = 32;
/** The width of a letter of a tag, near enough. */
const LETTER = 6.9;

interface Tag {
  mark: Mark;
  name: string;
  width: number;
  x: number;
  y: number;
}

/** Each stands over its area, or under one at the top of the map, and clear of those before it. */
function tagsOf(pack: Pack, marks: readonly Mark[]): Tag[] {
  const tags: Tag[] = [];
  for (const mark of marks.filter(({ squares }) => squares.length > 0)) {
    const name = orderName(pack, mark.order);
    const width = Math.max(104, name.length * LETTER + 14);
    const [xs, ys] = (['x', 'y'] as const).map((axis) => mark.squares.map((square) => squareCentre(square)[axis])) as [
      number[],
      number[],
    ];
    const away = mark.squares.some((square) => rowOf(square) === 0) ? 1 : -1;
    const x = Math.max(width / 2, (Math.min(...xs) + Math.max(...xs)) / 2);
    let y = (away > 0 ? Math.max(...ys) : Math.min(...ys)) + (away * (SQUARE_SIZE + TAG_HEIGHT + 44)) / 2;
    const isTaken = (at: number): boolean =>
      tags.some((tag) => Math.abs(tag.y - at) < TAG_HEIGHT && Math.abs(tag.x - x) < (tag.width + width) / 2);
    while (isTaken(y)) y += away * (TAG_HEIGHT + 4);
    tags.push({ mark, name, width, x, y });
  }
  return tags;
}

/** T30. What each marked Order is, and when it lands. */
export function MarkTags({ pack, battle }: { pack: Pack; battle: Pick<Battle, 'marks' | 'round'> }): ReactNode {
  return tagsOf(pack, battle.marks).map(({ mark, name, width, x, y }, index) => {
    const due = mark.round <= battle.round;
    return (
      <g
        key={index}
        className={clsx(styles.tag, due && styles.due, `side-${mark.side}`)}
        transform={`translate(${x} ${y})`}
      >
        <Legible>
          <rect x={-width / 2} y={-TAG_HEIGHT / 2} width={width} height={TAG_HEIGHT} rx={mark.side === 0 ? 10 : 0} />
          <text y={-2}>{name}</text>
          <text className={styles.when} y={11.5}>
            {due ? 'lands before Slow' : 'lands next round'}
          </text>
        </Legible>
      </g>
    );
  });
}
