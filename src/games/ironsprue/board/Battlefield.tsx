import type { ReactNode } from 'react';
import type { Board as BoardTables } from '../../../engine/ironsprue/board/map';
import { Board, type BoardProps } from '../../../ui/board/Board';
import { GEOMETRY } from './layout';
import { TerrainLayer } from './TerrainLayer';

type BattlefieldProps = Omit<BoardProps, 'geometry' | 'name' | 'terrain'> & { board: BoardTables };

/** The shared board, with Ironsprue's hexes and a map's terrain. */
export function Battlefield({ board, ...props }: BattlefieldProps): ReactNode {
  return <Board {...props} geometry={GEOMETRY} name={board.map.name} terrain={<TerrainLayer board={board} />} />;
}
