import { type ReactNode, useId } from 'react';
import { importGame } from '../../store/resumeGame';
import { openRules } from '../../store/rulebook';
import { addressOf, type Screen } from '../../store/screen';
import { chooseFile } from '../../ui/kit/chooseFile';
import { TextButton } from '../../ui/home/HomePage';
import type { GameEntry } from '../games';
import styles from './rooms.module.css';

interface Room {
  name: string;
  purpose: string;
  way: Screen | (() => void);
}

const WINGS: Record<string, Room[]> = {
  Design: [
    { name: 'Bench', purpose: 'Build mechs and test-fire them', way: 'bench' },
    { name: 'Workshop', purpose: 'Change rules, parts and maps', way: 'workshop' },
    { name: 'Lab', purpose: 'Let bots measure a change', way: 'lab' },
  ],
  Study: [
    { name: 'Library', purpose: 'Saved games and backups', way: 'library' },
    { name: 'Playtest report', purpose: 'Sum up a pile of games', way: 'report' },
    { name: 'Rules', purpose: 'Quick reference and rulebook', way: () => openRules() },
  ],
};

function RoomLink({ name, purpose, way }: Room): ReactNode {
  const id = useId();
  const Tag = typeof way === 'string' ? 'a' : 'button';
  const opens = typeof way === 'string' ? { href: addressOf(way) } : ({ type: 'button', onClick: way } as const);
  return (
    <Tag className={styles.door} aria-label={name} aria-describedby={id} {...opens}>
      <b>{name}</b>
      <small id={id}>{purpose}</small>
    </Tag>
  );
}

/** Everything besides playing, as a kit's numbered list of contents. */
export function Rooms({ purposes = {} }: Pick<GameEntry, 'purposes'>): ReactNode {
  return (
    <nav className={styles.rooms} aria-label="Contents">
      {Object.entries(WINGS).map(([wing, rooms]) => (
        <section key={wing}>
          <h2 className="minor">{wing}</h2>
          {rooms.map((room) => (
            <RoomLink
              key={room.name}
              {...room}
              purpose={(typeof room.way === 'string' && purposes[room.way]) || room.purpose}
            />
          ))}
        </section>
      ))}
      <p className="muted">
        Were you sent a save? <TextButton onClick={() => chooseFile(importGame)}>Import a game</TextButton>
      </p>
    </nav>
  );
}
