import type { ReactNode } from 'react';
import { boardOf } from '../../../engine/overcharge/board/map';
import type { GameMap } from '../../../engine/overcharge/board/mapSchema';
import { geometryOf } from './layout';
import { TerrainLayer } from './TerrainLayer';
import { Things } from './Things';

/** A map as a battle on it begins, as wide as its container. `children` are drawn over it, in board pixels. */
export function MapThumb({ map, children }: { map: GameMap; children?: ReactNode }): ReactNode {
  const board = boardOf(map);
  const { width, height } = geometryOf(board);
  return (
    <svg className="daylight" width="100%" viewBox={`0 0 ${width} ${height}`} aria-hidden>
      <TerrainLayer board={board} />
      <Things board={board} />
      {children}
    </svg>
  );
}
