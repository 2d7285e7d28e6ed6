import type { ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import type { Board, Terrain } from '../../../engine/tandem/board/map';
import { squareOutline } from '../../../ui/board/squareGeometry';

export function TerrainLayer({ board }: { board: Board; firstEnd?: Side }): ReactNode {
  return (
    <>
      <path d={squareOutline(board.squares)} fill="#e4e4d6" stroke="#1d2330" />
      <path d={squareOutline(board.squares.filter((square) => board.solid[square]))} fill="#667" />
    </>
  );
}

export function TerrainSwatch({ terrain }: { terrain: Terrain }): ReactNode {
  return <svg width={32} height={32} data-terrain={terrain} aria-hidden />;
}
