import { memo, type ReactElement, useId } from 'react';
import { ALL_HEXES, type Hex, hexAt, isOnBoard } from '../../../engine/core/hex';
import { type Board, heightAt, type Terrain, terrainAt } from '../../../engine/ironsprue/board/map';
import { centreOf, cornerOf, HEX_RADIUS, hexPath, outlineOf } from './layout';
import { foliage } from './terrain/Foliage';
import { levelMarks } from './terrain/LevelMarks';
import { across, line, moved, polar } from './terrain/outline';
import { scatter } from '../../../ui/board/scatter';
import { CLIFF, groundTint, INK } from './terrain/palette';
import { Slag, Water } from './terrain/Pools';
import { terrace } from './terrain/Terrace';
import { HighWalls, LowWalls } from './terrain/Walls';
import styles from './terrain-layer.module.css';
import { memoByIdentity } from '../../../engine/core/memo';

const EDGE = outlineOf(ALL_HEXES);

/** Three sides of each hex, so that no line is drawn twice. */
const GRID = ALL_HEXES.flatMap((hex) =>
  [0, 1, 2]
    .filter((side) => isOnBoard(across(hex, side)))
    .map((side) => line(cornerOf(hex, side), cornerOf(hex, side + 1))),
).join('');

/** A few specks of grit, so that bare ground reads as ground. */
function grit(hex: Hex): string {
  if (scatter(hex, 0) > 0.3) return '';
  const at = polar(centreOf(hex), 17, scatter(hex, 1) * 2 * Math.PI);
  return (
    line(at, moved(at, 4, 0)) + line(moved(at, -4, 3), moved(at, -3, 3)) + line(moved(at, 3, 4), moved(at, 4.5, 4))
  );
}

const PEN = { fill: 'none', strokeLinejoin: 'round', strokeLinecap: 'round' } as const;

/** Working out the terraces and the trees takes longer than a frame, and a replay goes from map to map. */
const drawingOf = memoByIdentity((board: Board) => {
  const levels = Array.from({ length: Math.max(...board.height) + 1 }, (_, level) => level);
  const all = (terrain: Terrain): Hex[] => ALL_HEXES.filter((hex) => terrainAt(board, hex) === terrain);
  const on = (level: number, terrain: Terrain): Hex[] => all(terrain).filter((hex) => heightAt(board, hex) === level);
  return {
    ground: levels.map((level) => (
      <g key={level}>
        {level > 0 && terrace(board, level)}
        <Water hexes={on(level, 'water')} />
        <Slag hexes={on(level, 'slag')} />
      </g>
    )),
    above: (
      <>
        <path d={GRID} stroke={INK} strokeOpacity={0.17} />
        <path d={all('open').map(grit).join('')} stroke={INK} strokeOpacity={0.25} strokeWidth={1.2} />
        <path d={EDGE} stroke={INK} strokeWidth={2} />
        {levelMarks(board)}
        <LowWalls hexes={all('lowWall')} high={all('highWall')} />
        <HighWalls hexes={all('highWall')} />
        {foliage(all('foliage'))}
      </>
    ),
  };
});

/** Everything on a board that never changes in a game, in board pixels. */
export const TerrainLayer = memo(function TerrainLayer({ board }: { board: Board }): ReactElement {
  const id = useId();
  const { ground, above } = drawingOf(board);
  return (
    <g {...PEN} aria-hidden="true" pointerEvents="none">
      <clipPath id={id}>
        <path d={EDGE} />
      </clipPath>
      <path d={EDGE} fill={CLIFF.shaded} stroke={INK} strokeWidth={1.5} transform="translate(0 8)" />
      <path d={EDGE} fill={groundTint(0)} />
      <g clipPath={`url(#${id})`}>{ground}</g>
      {above}
      <path className={styles.dusk} d={EDGE} />
    </g>
  );
});

const SAMPLE = hexAt(1, 1);

/** One hex of a terrain, for a legend. It is decoration: put the terrain's name beside it. */
export function TerrainSwatch({ terrain }: { terrain: Terrain }): ReactElement {
  const { x, y } = centreOf(SAMPLE);
  const reach = HEX_RADIUS + 5;
  const viewBox = `${x - reach} ${y - reach} ${2 * reach} ${2 * reach}`;
  const only = (wanted: Terrain): Hex[] => (terrain === wanted ? [SAMPLE] : []);
  return (
    <svg {...PEN} viewBox={viewBox} width={32} height={32} aria-hidden="true">
      <path d={hexPath(SAMPLE)} fill={groundTint(0)} stroke={INK} strokeOpacity={0.5} strokeWidth={1.5} />
      <Water hexes={only('water')} />
      <Slag hexes={only('slag')} />
      <LowWalls hexes={only('lowWall')} high={[]} />
      <HighWalls hexes={only('highWall')} />
      {foliage(only('foliage'))}
    </svg>
  );
}
