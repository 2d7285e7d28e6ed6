import clsx from 'clsx';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import { useMatch, useMatchStore, usePlayback } from '../../store/match/hooks';
import { TrayRow } from '../tray/TrayRow';
import styles from './line-dice.module.css';

/** The dice behind one line of the log. At the table, those still to land are held back. */
export function LineDice({ at }: { at: number }): ReactNode {
  const { telling } = useMatchStore().game;
  const pack = useMatch(({ match }) => match.pack);
  const events = usePlayback((playback) => playback.events);
  const end = usePlayback((playback) => (playback.replaying ? playback.events.length : playback.cursor));
  const rows = useMemo(() => telling.diceBehind(pack, events.slice(0, end), at), [telling, pack, events, at, end]);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <ol ref={list} className={clsx(styles.dice, 'plain-list')} aria-label="Dice">
      {rows.map((row, index) => (
        <TrayRow key={index} row={row} fit="wrapped" />
      ))}
    </ol>
  );
}
