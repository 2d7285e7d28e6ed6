import { memo, type ReactElement } from 'react';
import { ALL_HEXES, type Hex, isOnBoard } from '../../../engine/core/hex';
import { memoByIdentity } from '../../../engine/core/memo';
import { type Board, heightAt, type Terrain, terrainAt } from '../../../engine/ironsprue/board/map';
import type { Land } from '../../../ui/board/terrain/hexes';
import { landscape, SAMPLE, Sample } from '../../../ui/board/terrain/Landscape';
import { levelMarks } from '../../../ui/board/terrain/LevelMarks';
import { foliage } from './terrain/Foliage';
import { SOIL } from './terrain/palette';
import { Slag, Water } from './terrain/Pools';
import { HighWalls, LowWalls } from './terrain/Walls';

/** Working out the terraces and the trees takes longer than a frame, and a replay goes from map to map. */
const drawingOf = memoByIdentity((board: Board) => {
  const land: Land = { hexes: ALL_HEXES, has: isOnBoard, levelOf: (hex) => heightAt(board, hex) };
  const all = (terrain: Terrain): Hex[] => ALL_HEXES.filter((hex) => terrainAt(board, hex) === terrain);
  const on = (level: number, terrain: Terrain): Hex[] => all(terrain).filter((hex) => heightAt(board, hex) === level);
  return landscape({
    land,
    soil: SOIL,
    bare: all('open'),
    lying: (level) => (
      <>
        <Water hexes={on(level, 'water')} />
        <Slag hexes={on(level, 'slag')} />
      </>
    ),
    standing: (
      <>
        {levelMarks(land, all('open'), new Set(board.zones.flat()))}
        <LowWalls hexes={all('lowWall')} high={all('highWall')} />
        <HighWalls hexes={all('highWall')} />
        {foliage(all('foliage'))}
      </>
    ),
  });
});

/** Everything on a board that never changes in a game, in board pixels. */
export const TerrainLayer = memo(function TerrainLayer({ board }: { board: Board }): ReactElement {
  return drawingOf(board);
});

/** One hex of a terrain, for a legend. It is decoration: put the terrain's name beside it. */
export function TerrainSwatch({ terrain }: { terrain: Terrain }): ReactElement {
  const only = (wanted: Terrain): Hex[] => (terrain === wanted ? [SAMPLE] : []);
  return (
    <Sample soil={SOIL}>
      <Water hexes={only('water')} />
      <Slag hexes={only('slag')} />
      <LowWalls hexes={only('lowWall')} high={[]} />
      <HighWalls hexes={only('highWall')} />
      {foliage(only('foliage'))}
    </Sample>
  );
}
