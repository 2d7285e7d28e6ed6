import type { ReactNode } from 'react';
import { boardOf } from '../../../engine/ironsprue/board/map';
import type { GameMap } from '../../../engine/ironsprue/board/mapSchema';
import { TerrainLayer } from './TerrainLayer';
import { BOARD_HEIGHT, BOARD_WIDTH } from './layout';
import { Zones } from './Zones';

interface MapThumbProps {
  map: GameMap;
  /** Drawn over it in board pixels, in place of its zones. */
  children?: ReactNode;
}

export function MapThumb({ map, children }: MapThumbProps): ReactNode {
  return (
    <svg width="100%" viewBox={`0 0 ${BOARD_WIDTH} ${BOARD_HEIGHT}`} aria-hidden>
      <TerrainLayer board={boardOf(map)} />
      {children ?? <Zones board={boardOf(map)} />}
    </svg>
  );
}
