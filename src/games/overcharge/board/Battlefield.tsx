import { type ReactNode, useMemo } from 'react';
import type { Side } from '../../../engine/core/sides';
import type { Board as Tables } from '../../../engine/overcharge/board/map';
import { Board, type BoardProps } from '../../../ui/board/Board';
import { geometryOf } from './layout';
import { Rulers } from './terrain/Rulers';
import { TerrainLayer } from './TerrainLayer';

type BattlefieldProps = Omit<BoardProps, 'geometry' | 'name' | 'terrain'> & { board: Tables; firstEnd?: Side };

/** The shared board, with a map's hexes and terrain. */
export function Battlefield({ board, firstEnd, ...props }: BattlefieldProps): ReactNode {
  const terrain = useMemo(
    () => (
      <>
        <Rulers board={board} />
        <TerrainLayer board={board} firstEnd={firstEnd} />
      </>
    ),
    [board, firstEnd],
  );
  return <Board {...props} geometry={geometryOf(board)} name={board.map.name} terrain={terrain} />;
}
