import type { ReactNode } from 'react';
import { type Board, zoneName } from '../../engine/board/map';
import type { Side } from '../../engine/model/terms';
import { centreOf, regionPath } from './layout';

interface ZonesProps {
  board: Board;
  /** The sides with a mech in each zone. */
  occupants?: Side[][];
}

export function Zones({ board, occupants = [] }: ZonesProps): ReactNode {
  return board.zones.map((hexes, zone) => {
    const [holder, rival] = occupants[zone] ?? [];
    const standing = holder === undefined ? '' : rival === undefined ? `held side-${holder}` : 'contested';
    const { x, y } = centreOf(hexes[0] ?? 0);
    return (
      <g key={zone} className={`zone ${standing}`}>
        <path d={regionPath(hexes)} />
        <text x={x} y={y + 11}>
          {zoneName(zone)}
        </text>
        {standing && (
          <text className="zone-holder" x={x} y={y - 82}>
            {zoneName(zone)} · {rival === undefined ? 'held' : 'contested'}
          </text>
        )}
        {holder !== undefined && rival === undefined && (
          <rect className="holder-mark" x={x - 42} y={y - 94} width={14} height={14} rx={holder === 0 ? 7 : 0} />
        )}
      </g>
    );
  });
}
