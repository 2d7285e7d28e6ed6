import { type CSSProperties, type ReactNode, useEffect, useRef } from 'react';
import { openFrame } from '../../../engine/model/lookup';
import type { Tray, TrayDie } from '../../../report/tray';
import { type Pace, setPace, usePlayback } from '../../../store/playback';
import type { TableView } from '../../../store/table';
import { Choices } from '../../kit/Choices';
import { Die } from './Die';
import { Pools } from './Pools';

const PACE_CHOICES: { value: Pace; label: string }[] = [
  { value: 'normal', label: 'Normal' },
  { value: 'fast', label: 'Fast' },
  { value: 'instant', label: 'Instant' },
];

function Dice({ dice }: { dice: TrayDie[] }): ReactNode {
  return (
    <span className="dice">
      {dice.map((die, index) => (
        <Die key={index} {...die} />
      ))}
    </span>
  );
}

function Row({ row }: { row: Tray['rows'][number] }): ReactNode {
  if (row.kind === 'note') {
    return (
      <li className={`tray-note side-${row.side}`}>
        <b className="clip">{row.text}</b>
        <Dice dice={row.dice} />
        <span>{row.outcome}</span>
      </li>
    );
  }
  return (
    <li className="tray-blow">
      <Dice dice={row.hit} />
      <Dice dice={row.location} />
      <Dice dice={row.pen} />
      <Dice dice={row.damage} />
      <span className="clip">
        {row.text} <b>{row.outcome}</b>
      </span>
    </li>
  );
}

export function DiceTray({ view }: { view: TableView }): ReactNode {
  const pace = usePlayback((playback) => playback.pace);
  const melee = openFrame(view.scene.state, 'melee');
  const rows = melee ? view.tray.rows.slice(-1) : view.tray.rows;
  const blows = rows.some(({ kind }) => kind === 'blow');
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [rows.length]);
  return (
    <section className="tray" aria-label="Dice tray">
      <header className="spread">
        <h3>Dice tray</h3>
        {blows && !melee && <span className="tray-order clip">hit · location · Pen · damage</span>}
        <Choices label="Speed of the dice" choices={PACE_CHOICES} value={pace} onChoose={setPace} />
      </header>
      {melee?.rolled && <Pools view={view} frame={melee} />}
      <ol
        ref={list}
        className={`tray-rows ${!blows && rows.length > 4 ? 'paired' : ''}`}
        style={{ '--rows': melee ? 1 : blows ? Math.max(4, rows.length) : 4 } as CSSProperties}
      >
        {rows.map((row, index) => (
          <Row key={index} row={row} />
        ))}
      </ol>
    </section>
  );
}
