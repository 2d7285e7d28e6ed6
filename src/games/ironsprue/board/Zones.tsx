import type { ReactNode } from 'react';
import type { Hex } from '../../../engine/core/hex';
import { type Board, zoneName } from '../../../engine/ironsprue/board/map';
import type { Side } from '../../../engine/core/sides';
import { centreOf, outlineOf } from './layout';
import { clearPlace } from './spacing';
import clsx from 'clsx';
import styles from './zones.module.css';
import type { Point } from '../../../ui/board/geometry';

interface ZonesProps {
  board: Board;
  /** The zones to draw. By default, all. */
  only?: readonly number[];
  /** The sides with a mech in each zone. */
  occupants?: Side[][];
  /** For each zone that does not yet score, the round in which it will. */
  opens?: (number | null)[];
  /** Where mechs stand or would stand, for the labels to keep clear of. */
  taken?: Hex[];
}

/** Above a zone, below it, or to either side. */
const labelPoint = ({ x, y }: Point, taken: Hex[]): Point =>
  clearPlace(
    [
      { x, y: y - 87 },
      { x, y: y + 90 },
      { x: x - 130, y },
      { x: x + 132, y },
    ],
    taken,
  );

export function Zones({ board, only, occupants = [], opens = [], taken = [] }: ZonesProps): ReactNode {
  return board.zones.map((hexes, zone) => {
    if (only && !only.includes(zone)) return null;
    const shut = opens[zone] && `from round ${opens[zone]}`;
    const [holder, rival] = shut ? [] : (occupants[zone] ?? []);
    const standing = holder === undefined ? undefined : rival === undefined ? 'held' : 'contested';
    const { x, y } = centreOf(hexes[0] ?? 0);
    const label = labelPoint({ x, y }, taken);
    const mark = { x: label.x - 42, y: label.y - 7, width: 14, height: 14 };
    return (
      <g
        key={zone}
        className={clsx(styles.zone, standing && styles[standing], standing === 'held' && `side-${holder}`)}
      >
        <path d={outlineOf(hexes)} />
        <text x={x} y={y + 11}>
          {zoneName(zone)}
        </text>
        {(shut || standing || taken.some((hex) => hexes.includes(hex))) && (
          <text className={styles.holder} data-testid="zone-holder" x={label.x} y={label.y + 5}>
            {zoneName(zone)} · {shut || (standing ?? 'empty')}
          </text>
        )}
        {standing === 'held' && <rect className={styles.mark} {...mark} rx={holder === 0 ? 7 : 0} />}
      </g>
    );
  });
}
