import { ironsprueRules } from '../../engine/ironsprue/rules';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { lineDice } from '../../games/ironsprue/words/lineDice';
import { fold } from '../../engine/core/step';
import { usePlayback } from '../../store/playback';
import { TrayRow } from '../tray/TrayRow';

/** The dice behind one line of the log. At the table, those still to land are held back. */
export function LineDice({ at }: { at: number }): ReactNode {
  const events = usePlayback((playback) => playback.events);
  const end = usePlayback((playback) => (playback.replaying ? playback.events.length : playback.cursor));
  const rows = useMemo(
    () => lineDice(fold(ironsprueRules, events.slice(0, at + 1)), events.slice(0, end), at),
    [events, end, at],
  );
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <ol ref={list} className="line-dice plain-list" aria-label="Dice">
      {rows.map((row, index) => (
        <TrayRow key={index} row={row} />
      ))}
    </ol>
  );
}
