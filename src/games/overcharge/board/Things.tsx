import clsx from 'clsx';
import { memo, type ReactNode } from 'react';
import type { Side } from '../../../engine/core/sides';
import type { Board } from '../../../engine/overcharge/board/map';
import type { Thing } from '../../../engine/overcharge/board/mapSchema';
import type { Ground } from '../../../engine/overcharge/model/battle';
import { pointText } from '../../../ui/board/geometry';
import { Badge } from '../../../ui/ink/Badge';
import { type Palette, WRECKED } from '../../../ui/ink/palette';
import { Prop } from '../../../ui/ink/Prop';
import { CARGO, DOORS, RUINED_WORKS, TERMINAL, WORKS } from '../art/machines/things';
import { LIT } from '../art/paints';
import { centreOf } from './layout';
import styles from './token.module.css';

const UNCLAIMED: Palette = { ...LIT, team: '#7a5aa8' };
const WALKER = 'M.6-4.6h.1M.3-2.4L-.4 1L-2.6 4.6M-.4 1L2 2.6V4.8M-2.8 0L.3-2.2L3-.4';

export interface ThingMarkProps extends Pick<Thing, 'kind'> {
  onFoot?: boolean;
  /** A door is open, or works are wrecked. */
  used?: boolean;
  holder?: Side;
}

/** A door, a terminal, works or cargo, about the origin. */
export function ThingMark({ kind, onFoot, used, holder }: ThingMarkProps): ReactNode {
  const ruined = kind === 'works' && used;
  const drawing = {
    door: used ? DOORS.open : DOORS.shut,
    terminal: TERMINAL,
    works: used ? RUINED_WORKS : WORKS,
    cargo: CARGO,
  }[kind];
  const palette = holder === undefined ? UNCLAIMED : LIT;
  return (
    <>
      {kind === 'terminal' && (
        <rect
          className={clsx(styles.dais, holder !== undefined && [styles.held, `side-${holder}`])}
          x={-24}
          y={-22}
          width={48}
          height={48}
          rx={holder === 1 ? 2 : 24}
        />
      )}
      <Prop drawing={drawing} side={holder} palette={ruined ? WRECKED : palette} />
      {onFoot && !ruined && (
        <g transform="translate(-17 16) scale(1.1)">
          <Badge fill="#6a3fa0" path={WALKER} />
        </g>
      )}
    </>
  );
}

/** A map's things, as they stand in a battle or else as it begins. */
export const Things = memo(function Things({ board, ground }: { board: Board; ground?: Ground }): ReactNode {
  return (
    <g aria-hidden>
      {board.things.map(({ kind, hex, onFoot }, thing) => {
        const used = ground?.[kind === 'door' ? 'open' : 'gone'].includes(thing);
        const holder = ground?.terminals.find((each) => each.thing === thing)?.side;
        return kind === 'cargo' && used ? null : (
          <g key={thing} transform={`translate(${pointText(centreOf(hex))})`} data-thing={kind}>
            <ThingMark kind={kind} onFoot={onFoot} used={used} holder={holder} />
          </g>
        );
      })}
    </g>
  );
});
