import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import type { Board as Tables } from '../../../engine/tandem/board/map';
import { Board, type BoardProps } from '../../../ui/board/Board';
import { geometryOf } from './layout';
import { TerrainLayer } from './TerrainLayer';

interface BattlefieldProps extends Omit<BoardProps, 'geometry' | 'name' | 'terrain'> {
  board: Tables;
  /** The side whose colour the map's first deployment squares have. */
  firstEnd?: Side;
}

/** The shared board, with a map's squares and terrain. */
export function Battlefield({ board, firstEnd, ...rest }: BattlefieldProps): ReactNode {
  const terrain = <TerrainLayer board={board} firstEnd={firstEnd} />;
  return <Board {...rest} geometry={geometryOf(board)} name={board.map.name} terrain={terrain} />;
}
