import { memo, type ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import { columnOf, neighbours, rowOf, type Square } from '../../../engine/core/square';
import { type Board, isOnMap, type Terrain } from '../../../engine/tandem/board/map';
import { scatter } from '../../../ui/board/scatter';
import { SQUARE_SIZE, squareCentre, squareOutline } from '../../../ui/board/squareGeometry';
import { INK } from '../../../ui/ink/palette';
import { geometryOf } from './layout';
import { Beacon, BeaconZone, Coordinates, Deployment, Exits } from './terrain/Markings';
import { LowCover, Rubble, Thicket, Walls } from './terrain/Obstacles';
import { type Stamp, stamped } from './terrain/stamp';
import styles from './terrain/terrain.module.css';

const CONCRETE = ['#e9eadf', '#e1e4d8'];
const FRAME = '#2c5956';
const BRUSH = { fill: 'none', strokeLinejoin: 'round', strokeLinecap: 'round' } as const;
const HALF = SQUARE_SIZE / 2;
const TILE: Stamp = [-HALF, -HALF, `h${SQUARE_SIZE}v${SQUARE_SIZE}h${-SQUARE_SIZE}z`];
const CRACK: Stamp = [-6, -6, 'l5 3l1 6l6 3m-6-3l-4 3'];

interface FeaturesProps {
  all: (terrain: Terrain) => readonly Square[];
  board?: Board;
  firstEnd?: Side;
}

function Features({ all, board, firstEnd = 0 }: FeaturesProps): ReactNode {
  const beacon = all('beacon');
  const zone = board ? [...beacon, ...beacon.flatMap(neighbours)].filter((square) => isOnMap(board, square)) : [];
  return (
    <>
      <Deployment squares={all('firstDeployment')} side={firstEnd} />
      <Deployment squares={all('secondDeployment')} side={firstEnd === 0 ? 1 : 0} />
      <Exits squares={all('exit')} board={board} />
      <Rubble squares={all('rubble')} />
      <Thicket squares={all('thicket')} />
      <BeaconZone squares={zone} />
      <Beacon squares={beacon} />
      <LowCover squares={all('lowCover')} />
      <Walls squares={all('wall')} />
    </>
  );
}

interface TerrainLayerProps {
  board: Board;
  firstEnd?: Side;
  /** Without the letters and numbers, for a map that is too small to read them. */
  bare?: boolean;
}

/** All on a map that never changes in a battle, in board pixels. It takes the same few paths at any size. */
export const TerrainLayer = memo(function TerrainLayer({ board, firstEnd, bare }: TerrainLayerProps): ReactNode {
  const { width, height } = geometryOf(board);
  const all = (terrain: Terrain): Square[] => board.squares.filter((square) => board.terrain[square] === terrain);
  const edge = squareOutline(board.squares);
  const chequered = board.squares.filter((square) => (columnOf(square) + rowOf(square)) % 2 === 1);
  const cracked = all('open').filter((square) => scatter(square, 2) < 0.12);
  return (
    <g {...BRUSH} aria-hidden pointerEvents="none">
      <rect width={width} height={height} rx={8} fill={FRAME} />
      {!bare && <Coordinates board={board} />}
      <path d={edge} fill={CONCRETE[0]} />
      <path d={stamped(chequered, [TILE])} fill={CONCRETE[1]} stroke="#c3c8bc" />
      <path d={stamped(cracked, [CRACK], 14)} stroke="#b4baad" strokeWidth={1.2} />
      <Features all={all} board={board} firstEnd={firstEnd} />
      <path className={styles.night} d={edge} stroke={INK} strokeWidth={2} />
    </g>
  );
});

/** One square of a terrain, for a legend. It is decoration: put the terrain's name beside it. */
export function TerrainSwatch({ terrain }: { terrain: Terrain }): ReactNode {
  const { x, y } = squareCentre(0);
  const reach = HALF + 2;
  return (
    <svg {...BRUSH} viewBox={`${x - reach} ${y - reach} ${2 * reach} ${2 * reach}`} width={32} height={32} aria-hidden>
      <path d={stamped([0], [TILE])} fill={CONCRETE[0]} stroke={INK} strokeWidth={1.5} />
      <Features all={(wanted) => (wanted === terrain ? [0] : [])} />
    </svg>
  );
}
