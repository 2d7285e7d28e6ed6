import type { ReactNode } from 'react';
import { boardOf } from '../../../engine/ironsprue/board/map';
import { sum } from '../../../engine/core/sum';
import { percentage } from '../../../sim/standings';
import { TerrainLayer } from '../board/TerrainLayer';
import { BOARD_HEIGHT, BOARD_WIDTH, HEX_RADIUS, hexPath } from '../board/layout';
import { Zones } from '../board/Zones';
import type { HeatLayer } from '../../../sim/heat';
import { type HeatBoard, HeatMap } from '../../../ui/lab/HeatMap';
import { mean } from '../../../ui/lab/panel';
import type { MapStanding } from '../trials/results';
import type { PanelProps } from './run';

export function Board({ pack, results }: PanelProps): ReactNode {
  const drawn = (standing: MapStanding, layer: HeatLayer): HeatBoard | undefined => {
    const map = pack.maps.find(({ id }) => id === standing.id);
    if (!map) return undefined;
    const board = boardOf(map);
    const counts = standing[layer];
    const [all, inZones] = [sum(counts), sum(board.zones.flat().map((hex) => counts[hex] ?? 0))];
    return {
      width: BOARD_WIDTH,
      height: BOARD_HEIGHT,
      terrain: (
        <>
          <TerrainLayer board={board} />
          <Zones board={board} />
        </>
      ),
      cellPath: (hex, scale) => hexPath(hex, HEX_RADIUS * scale),
      facts: {
        Games: standing.games,
        'Placing first wins': percentage(standing.firstPlacer.winRate),
        'Kills in a game': mean(standing.kills),
        'Wipe-outs': percentage(standing.wipeRate),
        [`${layer === 'stood' ? 'Activations ended' : 'Kills'} in a zone`]: percentage(all > 0 ? inZones / all : null),
      },
    };
  };
  return <HeatMap maps={results.maps} cell="hex" turn="activation" boardOf={drawn} />;
}
