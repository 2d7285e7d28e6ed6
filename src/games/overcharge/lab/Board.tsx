import type { ReactNode } from 'react';
import { sum } from '../../../engine/core/sum';
import { boardOf } from '../../../engine/overcharge/board/map';
import { indexOf } from '../../../engine/overcharge/pack/lookup';
import { shareOf } from '../../../sim/arithmetic';
import type { HeatLayer } from '../../../sim/heat';
import type { MapStanding } from '../../../sim/modes/results';
import { percentage } from '../../../sim/standings';
import { type HeatBoard, HeatMap } from '../../../ui/lab/HeatMap';
import { mean } from '../../../ui/lab/panel';
import { geometryOf, HEX_RADIUS, hexPath } from '../board/layout';
import { TerrainLayer } from '../board/TerrainLayer';
import { Things } from '../board/Things';
import type { PanelProps } from './run';

export function Board({ run, pack, results }: PanelProps): ReactNode {
  function drawn(standing: MapStanding, layer: HeatLayer): HeatBoard | undefined {
    const map = indexOf(pack).maps.get(standing.id);
    if (!map) return undefined;
    const [board, counts] = [boardOf(map), standing[layer]];
    const high = counts.filter((_, hex) => (board.height[hex] ?? 0) > 0);
    const played: HeatBoard['facts'] =
      run.batch.mode === 'duel'
        ? { Duels: standing.games, 'Opening wins': percentage(standing.firstSide.winRate) }
        : { Battles: standing.games, 'The squad wins': percentage(standing.winRate) };
    return {
      ...geometryOf(board),
      terrain: (
        <>
          <TerrainLayer board={board} />
          <Things board={board} />
        </>
      ),
      cellPath: (hex, scale) => hexPath(hex, HEX_RADIUS * scale),
      facts: {
        ...played,
        'Mechs destroyed': mean(standing.kills),
        [`${layer === 'stood' ? 'Turns ended' : 'Kills'} on raised ground`]: percentage(
          shareOf(sum(high), sum(counts)),
        ),
      },
    };
  }
  return <HeatMap maps={results.maps} cell="hex" turn="turn" boardOf={drawn} />;
}
