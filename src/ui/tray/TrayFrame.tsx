import clsx from 'clsx';
import { type CSSProperties, type ReactNode, useEffect, useRef } from 'react';
import type { DiceKey, DiceRow } from '../../saves/dice';
import { usePlayback, useTimeScale } from '../../store/match/hooks';
import { DiceLegend } from './Die';
import { PaceAndSound } from './PaceAndSound';
import styles from './tray-frame.module.css';
import { TrayRow } from './TrayRow';
import { useHurry } from './useHurry';

interface TrayFrameProps {
  title: string;
  rows: readonly DiceRow[];
  /** Names the columns of a blow, where there is room. */
  legend?: readonly DiceKey[];
  className?: string;
}

/** The latest rolls, under the controls for their pace and sound. */
export function TrayFrame({ title, rows, legend, className }: TrayFrameProps): ReactNode {
  const scale = useTimeScale();
  const tumbling = usePlayback(({ settled, cursor }) => (settled < cursor ? scale : 0));
  useHurry();
  const columns = Math.max(0, ...rows.map((row) => (row.kind === 'blow' ? row.columns.length : 0)));
  const paired = columns === 0 && rows.length > 4;
  const pairs = Math.max(3, Math.ceil(rows.length / 2));
  const lines = columns > 0 ? Math.max(4.4, rows.length) : Math.max(4, pairs);
  const tumble = { '--pace': tumbling } as CSSProperties;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [rows.length]);
  return (
    <section className={clsx(styles.tray, className)} aria-label="Dice tray" style={tumble}>
      <header className="spread">
        <h3>{title}</h3>
        {columns > 0 && legend && (
          <span className={clsx(styles.legend, 'clip muted')}>
            <DiceLegend keys={legend} />
          </span>
        )}
        <PaceAndSound />
      </header>
      <ol
        ref={list}
        className={clsx(styles.rows, 'plain-list', paired && styles.paired, rows.length > 7 && styles.long)}
        data-testid="tray-rows"
        data-paired={paired || undefined}
        style={{ '--rows': lines, '--pairs': pairs, '--columns': columns || 1 } as CSSProperties}
      >
        {rows.map((row, index) => (
          <TrayRow key={index} row={row} fit={paired ? 'paired' : undefined} />
        ))}
      </ol>
    </section>
  );
}
