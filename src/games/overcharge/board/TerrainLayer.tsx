import { memo, type ReactNode } from 'react';
import type { Hex } from '../../../engine/core/hex';
import { memoByIdentity } from '../../../engine/core/memo';
import type { Side } from '../../../engine/core/sides';
import type { Board, Terrain } from '../../../engine/overcharge/board/map';
import type { Land } from '../../../ui/board/terrain/hexes';
import { landscape } from '../../../ui/board/terrain/Landscape';
import { levelMarks } from '../../../ui/board/terrain/LevelMarks';
import { Deployment, Exits, Indoors, Rough } from './terrain/Floors';
import { Hazards } from './terrain/Hazards';
import { soilAround } from './terrain/palette';
import { BasicWalls, ReinforcedWalls } from './terrain/Walls';

function drawn(board: Board, firstEnd: Side): ReactNode {
  const { hexes, terrain, hazards, height, things, map, ends } = board;
  const land: Land = { hexes, has: (hex) => Boolean(terrain[hex]), levelOf: (hex) => height[hex] ?? 0 };
  const all = (kind: Terrain): Hex[] => hexes.filter((hex) => terrain[hex] === kind);
  const bare = all('open').filter((hex) => !hazards[hex] && things.every((thing) => thing.hex !== hex));
  const marked = [...bare, ...ends.flat(), ...all('rough')];
  const areas = Array.from(
    { length: Math.max(...height) + 1 },
    (_, level) => hexes.filter((hex) => height[hex] === level).length,
  );
  return landscape({
    land,
    soil: soilAround(areas.indexOf(Math.max(...areas))),
    bare,
    lying: (level) => {
      const on = (some: readonly Hex[]): Hex[] => some.filter((hex) => height[hex] === level);
      return (
        <>
          <Rough hexes={on(all('rough'))} />
          <Indoors hexes={on(all('indoors'))} />
          <Deployment hexes={on(ends[firstEnd])} side={0} />
          <Deployment hexes={on(ends[firstEnd === 0 ? 1 : 0])} side={1} />
          <Exits hexes={on(board.exits)} />
          {map.hazards.map((hazard, index) => (
            <Hazards key={index} hexes={on(hexes.filter((hex) => hazards[hex] === hazard))} hazard={hazard} />
          ))}
        </>
      );
    },
    standing: (
      <>
        {levelMarks(land, marked, new Set(marked.slice(bare.length)))}
        <BasicWalls hexes={all('basicWall')} />
        <ReinforcedWalls hexes={all('reinforcedWall')} />
      </>
    ),
  });
}

const drawingsOf = [
  memoByIdentity((board: Board) => drawn(board, 0)),
  memoByIdentity((board: Board) => drawn(board, 1)),
] as const;

/** All of a map that never changes in a battle. `firstEnd` is the side whose colour its first deployment hexes have. */
export const TerrainLayer = memo(function TerrainLayer({
  board,
  firstEnd = 0,
}: {
  board: Board;
  firstEnd?: Side;
}): ReactNode {
  return drawingsOf[firstEnd](board);
});
