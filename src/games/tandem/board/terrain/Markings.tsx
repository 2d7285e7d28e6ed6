import type { ReactNode } from 'react';
import type { Side } from '../../../../engine/core/sides';
import { columnOf, rowOf, type Square, squareAt } from '../../../../engine/core/square';
import { columnName } from '../../../../engine/core/squareName';
import type { Board } from '../../../../engine/tandem/board/map';
import { SQUARE_SIZE, squareCentre, squareOutline } from '../../../../ui/board/squareGeometry';
import { HIGHLIGHT, INK, PAPER } from '../../../../ui/ink/palette';
import { TEAM_COLOURS } from '../../../../ui/kit/TeamName';
import type { Patch } from './Obstacles';
import { ring, slab, stamped } from './stamp';
import styles from './terrain.module.css';

/** Painted in a side's colour, with its shape in each square. */
export function Deployment({ squares, side }: Patch & { side: Side }): ReactNode {
  const shapes = stamped(squares, [side === 0 ? [0, 0, ring(7)] : [-6.5, -6.5, slab(13, 13, 1)]]);
  return (
    <g stroke={TEAM_COLOURS[side]} strokeOpacity={0.4} strokeWidth={2}>
      <path d={squareOutline(squares, 4)} fill={TEAM_COLOURS[side]} fillOpacity={0.09} strokeDasharray="10 6" />
      <path d={shapes} strokeOpacity={0.28} />
    </g>
  );
}

const ARROWS = {
  left: 'm3-11l-11 11l11 11m11-22l-11 11l11 11',
  right: 'm-3-11l11 11l-11 11m-11-22l11 11l-11 11',
  up: 'm-11 3l11-11l11 11m-22 11l11-11l11 11',
  down: 'm-11-3l11 11l11-11m-22-11l11 11l11-11',
};

/** Each arrow points to the nearest edge of the map. */
export function Exits({ squares, board }: Patch & { board?: Board }): ReactNode {
  const { columns = 1, rows = 9 } = board ?? {};
  const arrowOf = (square: Square): string => {
    const [column, row] = [columnOf(square), rowOf(square)];
    const gaps = [columns - 1 - column, column, row, rows - 1 - row];
    return [ARROWS.right, ARROWS.left, ARROWS.up, ARROWS.down][gaps.indexOf(Math.min(...gaps))] ?? ARROWS.right;
  };
  return (
    <g stroke="#216b3c">
      <path d={squareOutline(squares, 3)} fill="#b9dcbc" strokeWidth={2.5} />
      <path d={squares.map((square) => stamped([square], [[0, 0, arrowOf(square)]])).join('')} strokeWidth={4} />
    </g>
  );
}

/** The squares from which the beacon is held. */
export function BeaconZone({ squares }: Patch): ReactNode {
  const outline = squareOutline(squares, 3);
  return (
    <>
      <path d={outline} fill={HIGHLIGHT} fillOpacity={0.3} stroke={HIGHLIGHT} strokeWidth={5} />
      <path d={outline} stroke={INK} strokeWidth={5} strokeDasharray="7 10" strokeLinecap="butt" opacity={0.75} />
    </>
  );
}

export function Beacon({ squares }: Patch): ReactNode {
  const waves = 'm-9-13a11 11 0 0 0 0 14m18 0a11 11 0 0 0 0-14m-23-4a17 17 0 0 0 0 22m28 0a17 17 0 0 0 0-22';
  return (
    <g stroke={INK} strokeWidth={1.8}>
      <path d={stamped(squares, [[0, 0, ring(25)]])} fill={HIGHLIGHT} />
      <path d={stamped(squares, [[0, 2, waves]])} />
      <path d={stamped(squares, [[0, -4, 'l7 22h-14z']])} fill={INK} />
      <path d={stamped(squares, [[0, -4, ring(5)]])} fill={PAPER} />
    </g>
  );
}

/** Column letters above and below, and row numbers at both sides. */
export function Coordinates({ board: { columns, rows } }: { board: Board }): ReactNode {
  const gap = SQUARE_SIZE / 2 + 14;
  const [first, last] = [squareCentre(0), squareCentre(squareAt(columns - 1, rows - 1))];
  const letters = Array.from({ length: columns }, (_, column) =>
    [first.y - gap, last.y + gap].map((y) => ({ x: squareCentre(column).x, y, text: columnName(column) })),
  );
  const numbers = Array.from({ length: rows }, (_, row) =>
    [first.x - gap, last.x + gap].map((x) => ({ x, y: squareCentre(squareAt(0, row)).y, text: `${row + 1}` })),
  );
  return (
    <g className={styles.coordinates}>
      {[...letters, ...numbers].flat().map(({ text, x, y }) => (
        <text key={`${x} ${y}`} x={x} y={y + 6}>
          {text}
        </text>
      ))}
    </g>
  );
}
