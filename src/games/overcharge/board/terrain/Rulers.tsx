import type { ReactNode } from 'react';
import { hexAt } from '../../../../engine/core/hex';
import { columnName } from '../../../../engine/core/squareName';
import type { Board } from '../../../../engine/overcharge/board/map';
import { centreOf, geometryOf } from '../layout';

/** The tray that a map lies in, with the letters and numbers that name its hexes. */
export function Rulers({ board }: { board: Board }): ReactNode {
  const { width, height } = geometryOf(board);
  return (
    <g fill="#d9cdea" fontFamily="var(--condensed)" fontSize={15} fontWeight={600} textAnchor="middle" aria-hidden>
      <rect width={width} height={height} rx={10} fill="#40345a" />
      {Array.from({ length: board.columns }, (_, column) => (
        <text key={column} x={centreOf(hexAt(column, 0)).x} y={18}>
          {columnName(column)}
        </text>
      ))}
      {Array.from({ length: board.rows }, (_, row) =>
        [12, width - 12].map((x) => (
          <text key={`${row} ${x}`} x={x} y={centreOf(hexAt(0, row)).y + 5}>
            {row + 1}
          </text>
        )),
      )}
    </g>
  );
}
