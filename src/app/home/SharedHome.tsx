import { type ReactNode, useEffect } from 'react';
import { resumeGame } from '../../store/resumeGame';
import { copyMark } from '../../store/library/copies';
import { SavedAt } from '../../ui/library/SavedAt';
import { useGames } from '../../ui/library/useGames';
import { BackupOffer } from './BackupOffer';
import { Rooms } from './Rooms';
import { UpdateOffer } from './UpdateOffer';
import type { GameEntry } from '../games';
import styles from './shared-home.module.css';

const MOST_GAMES = 3;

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
              <span className="clip">
                {[copyMark(listing, all), listing.game?.progress].filter(Boolean).join(' · ')}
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
  useEffect(game.screens.table.preload, [game]);
  return (
    <>
      <UpdateOffer />
      <Rooms />
      <BackupOffer />
      <UnfinishedGames />
    </>
  );
}
