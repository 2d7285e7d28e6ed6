import { type CSSProperties, type ReactNode, useEffect, useRef } from 'react';
import { openFrame } from '../../../../engine/ironsprue/model/lookup';
import { type Pace, setPace, timeScale, usePlayback } from '../../../../store/playback';
import type { TableView } from '../tableView';
import { Choices } from '../../../../ui/kit/Choices';
import { SoundToggle } from '../feel/SoundToggle';
import { useHurry } from '../feel/useHurry';
import { TrayRow } from '../../../../ui/tray/TrayRow';
import { Pools } from './Pools';

const PACE_CHOICES: { value: Pace; label: string }[] = [
  { value: 'normal', label: 'Normal' },
  { value: 'fast', label: 'Fast' },
  { value: 'instant', label: 'Instant' },
];

export function DiceTray({ view }: { view: TableView }): ReactNode {
  const pace = usePlayback((playback) => playback.pace);
  const tumbling = usePlayback((playback) => (playback.settled < playback.cursor ? timeScale(playback) : 0));
  useHurry();
  const melee = openFrame(view.scene.state, 'melee');
  // The strikes of an exchange were each shown as they fell, so only the last few stay.
  const rows = view.tray.rows.slice(view.tray.pools.length === 0 ? 0 : melee ? -1 : -5);
  const blows = rows.some(({ kind }) => kind === 'blow');
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.scrollTo({ top: list.current.scrollHeight });
  }, [rows.length]);
  return (
    <section className="tray" aria-label="Dice tray" style={{ '--pace': tumbling } as CSSProperties}>
      <header className="spread">
        <h3>{view.tray.title}</h3>
        {blows && !melee && (
          <span className="tray-order clip">
            <i /> hit <i className="location" /> part <i className="pen" /> Pen <i className="damage" /> damage
          </span>
        )}
        <div className="row">
          <Choices label="Speed of the dice" choices={PACE_CHOICES} value={pace} onChoose={setPace} />
          <SoundToggle />
        </div>
      </header>
      {melee?.rolled && <Pools view={view} frame={melee} />}
      <ol
        ref={list}
        data-testid="tray-rows"
        className={`tray-rows ${!blows && rows.length > 4 ? 'paired' : ''} ${rows.length > 7 ? 'long' : ''}`}
        style={{ '--rows': melee?.rolled ? 1 : blows ? Math.max(4.4, rows.length) : 4 } as CSSProperties}
      >
        {rows.map((row, index) => (
          <TrayRow key={index} row={row} />
        ))}
      </ol>
    </section>
  );
}
