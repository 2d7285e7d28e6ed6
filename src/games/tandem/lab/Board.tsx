import type { ReactNode } from 'react';
import { sum } from '../../../engine/core/sum';
import { distance } from '../../../engine/core/square';
import { boardOf } from '../../../engine/tandem/board/map';
import { indexOf } from '../../../engine/tandem/pack/lookup';
import { shareOf } from '../../../sim/arithmetic';
import type { HeatLayer } from '../../../sim/heat';
import type { MapStanding } from '../../../sim/modes/results';
import { percentage } from '../../../sim/standings';
import { SQUARE_SIZE, squareCentre } from '../../../ui/board/squareGeometry';
import { type HeatBoard, HeatMap } from '../../../ui/lab/HeatMap';
import { mean } from '../../../ui/lab/panel';
import { geometryOf } from '../board/layout';
import { TerrainLayer } from '../board/TerrainLayer';
import { useSetup } from './form';
import type { PanelProps } from './run';

function cellPath(square: number, scale: number): string {
  const { x, y } = squareCentre(square);
  const half = Math.round((SQUARE_SIZE * scale) / 2);
  return `M${x - half} ${y - half}h${2 * half}v${2 * half}h${-2 * half}Z`;
}

export function Board({ run, pack, results }: PanelProps): ReactNode {
  const drawn = (standing: MapStanding, layer: HeatLayer): HeatBoard | undefined => {
    const map = indexOf(pack).maps.get(standing.id);
    if (!map) return undefined;
    const board = boardOf(map);
    const counts = standing[layer];
    const near = counts.filter((_, square) => board.beacon.some((beacon) => distance(beacon, square) <= 1));
    const byBeacon = board.beacon.length > 0 && {
      [`${layer === 'stood' ? 'Turns ended' : 'Kills'} by the beacon`]: percentage(shareOf(sum(near), sum(counts))),
    };
    const facts: HeatBoard['facts'] =
      run.batch.mode === 'duel'
        ? { Duels: standing.games, 'Winning ties wins': percentage(standing.firstSide.winRate) }
        : { Battles: standing.games, 'The crews win': percentage(standing.winRate) };
    return {
      ...geometryOf(board),
      terrain: <TerrainLayer board={board} />,
      cellPath,
      facts: { ...facts, 'Mechs destroyed': mean(standing.kills), ...byBeacon },
    };
  };
  const [first] = useSetup().maps ?? [];
  return <HeatMap maps={results.maps} first={first} cell="square" turn="turn" boardOf={drawn} />;
}
