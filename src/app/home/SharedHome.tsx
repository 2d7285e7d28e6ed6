import { gameNameOf } from '../../store/library/games';
import { type ReactNode, useEffect, useState } from 'react';
import { resumeGame } from '../../store/resumeGame';
import { copyMark } from '../../store/library/copies';
import { workAtRisk } from '../../store/library/atRisk';
import { backUp } from '../../store/library/exporting';
import { HomeNote, TextButton } from '../../ui/home/HomePage';
import { SavedAt } from '../../ui/library/SavedAt';
import { useGames } from '../../ui/library/useGames';
import { Rooms } from './Rooms';
import { update, useUpdate } from '../updates';
import type { GameEntry } from '../games';
import styles from './shared-home.module.css';

const MOST_GAMES = 3;

function UpdateOffer(): ReactNode {
  if (!useUpdate().takeOver) return null;
  return (
    <HomeNote role="status">
      A new version is ready. <TextButton onClick={() => void update()}>Update</TextButton>
    </HomeNote>
  );
}

/** Safari erases a site's storage after seven days unused, and other browsers when they are short of room. */
function BackupOffer(): ReactNode {
  const [work, setWork] = useState('');
  const look = (): void => void workAtRisk().then(setWork);
  useEffect(look, []);
  if (!work) return null;
  return (
    <HomeNote role="status" aria-label="Backup">
      In no backup: {work}. A browser may erase unused work.{' '}
      <TextButton onClick={() => void backUp().then(look)}>Back up now</TextButton>
    </HomeNote>
  );
}

function UnfinishedGames(): ReactNode {
  const all = useGames() ?? [];
  const games = all.filter(({ game, damage }) => damage === undefined && !game?.finished);
  if (games.length === 0) return null;
  return (
    <section className={styles.games} aria-label="Continue">
      <h3>Continue</h3>
      <ul className="plain-list">
        {games.slice(0, MOST_GAMES).map((listing) => (
          <li key={listing.key}>
            <button type="button" onClick={() => void resumeGame(listing.key)}>
              <b className="clip">{listing.title}</b>
              <span>
                {[gameNameOf(listing), copyMark(listing, all), listing.game?.progress].filter(Boolean).join(' · ')}
              </span>
              <SavedAt time={listing.savedAt} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The part of Home that is the same for every game. */
export function SharedHome({ game }: { game: GameEntry }): ReactNode {
  // So that Quick game opens at once.
  useEffect(() => game.screens.table.preload(), [game]);
  return (
    <>
      <UpdateOffer />
      <Rooms purposes={game.purposes} />
      <BackupOffer />
      <UnfinishedGames />
    </>
  );
}
