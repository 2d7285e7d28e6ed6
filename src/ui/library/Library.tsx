import { addressOf } from '../../store/screen';
import clsx from 'clsx';
import { type ReactNode, useEffect, useState } from 'react';
import { counted } from '../../saves/words';
import { copyMark } from '../../store/library/copies';
import { useDeleted } from '../../store/library/deleted';
import { backUp } from '../../store/library/exporting';
import { importFiles } from '../../store/library/importing';
import { lastDeletedGame, undoDelete, useLibrary } from '../../store/library/library';
import { isPersistent, type Listing } from '../../store/storage';
import { useKeys } from '../kit/useKeys';
import { GameRow } from './GameRow';
import { RecentlyDeleted } from './RecentlyDeleted';
import { useGames } from './useGames';
import { chooseFiles } from '../kit/chooseFile';
import { gameNameOf, isKnown } from '../../store/library/games';
import { Button, ButtonLink } from '../kit/Button';
import styles from './library.module.css';

const PAGE = 40;

function Games({ heading, games, all }: { heading: string; games: Listing[]; all: Listing[] }): ReactNode {
  const [shown, setShown] = useState(PAGE);
  if (games.length === 0) return null;
  const originOf = (parent: string | null | undefined): string | undefined =>
    parent ? all.find(({ game }) => game?.id === parent)?.title : undefined;
  return (
    <section className={styles.games} aria-label={heading}>
      <h2>
        {heading} <small className="muted">{games.length}</small>
      </h2>
      <ul className="plain-list">
        {games.slice(0, shown).map((listing) => (
          <GameRow
            key={listing.key}
            listing={listing}
            origin={originOf(listing.game?.parent)}
            copy={copyMark(listing, all)}
          />
        ))}
      </ul>
      {games.length > shown && <Button onClick={() => setShown(shown * 2)}>Show more</Button>}
    </section>
  );
}

function StorageState({ count }: { count: number }): ReactNode {
  const denied = useLibrary((library) => library.denied);
  const [lasting, setLasting] = useState(false);
  useEffect(() => void isPersistent().then(setLasting), [count]);
  if (denied) return <p className="bad">This browser’s storage is switched off. Export a game to keep it.</p>;
  return (
    <p className="muted">
      {counted(count, 'game')} in this browser, saved after every decision.{' '}
      {lasting
        ? 'Clearing the site’s data erases them'
        : 'The browser may erase them when it is short of room or after a time unused'}
      , so keep a backup.
    </p>
  );
}

export default function Library(): ReactNode {
  const games = useGames();
  const deleted = useDeleted(lastDeletedGame);
  const [showingDeleted, setShowingDeleted] = useState(false);
  const [search, setSearch] = useState('');
  useKeys({ 'mod+z': () => void undoDelete() });
  if (!games) return null;
  const sought = search.trim().toLowerCase();
  const found = games.filter(({ system, title, game }) =>
    [gameNameOf({ system }), title, game?.players, game?.progress, game?.written]
      .join('\n')
      .toLowerCase()
      .includes(sought),
  );
  const damaged = found.filter((listing) => listing.damage !== undefined && isKnown(listing));
  const sound = found.filter(({ damage }) => damage === undefined);
  return (
    <main className={styles.library} data-testid="library">
      <header className="row">
        <h1>Library</h1>
        <input
          type="search"
          className={styles.search}
          aria-label="Search the games"
          placeholder="Search by name, player or map"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <Button onClick={() => chooseFiles(importFiles)}>Import or restore</Button>
        <Button onClick={() => void backUp()}>Back up everything</Button>
        <Button onClick={() => setShowingDeleted(true)}>Recently deleted</Button>
        <ButtonLink href={addressOf('report')}>Playtest report</ButtonLink>
        <ButtonLink href={addressOf('home')}>Home</ButtonLink>
      </header>
      <div className={clsx(styles.state, 'row')}>
        {deleted ? (
          <>
            <p className="clip" role="status">
              <b>{deleted.title}</b> is deleted.
            </p>
            <Button onClick={() => void undoDelete()}>Undo</Button>
          </>
        ) : (
          <StorageState count={games.length} />
        )}
      </div>
      <Games heading="Set aside as damaged" games={damaged} all={games} />
      <Games heading="In play" games={sound.filter(({ game }) => !game?.finished)} all={games} />
      <Games heading="Finished" games={sound.filter(({ game }) => game?.finished)} all={games} />
      <Games heading="For a newer version" games={found.filter((listing) => !isKnown(listing))} all={games} />
      {found.length === 0 && (
        <p className={clsx(styles.empty, 'lead')}>
          {games.length > 0
            ? 'No game matches that search.'
            : 'No games yet. Play one, or drop games, rosters or a backup on this page.'}
        </p>
      )}
      {showingDeleted && <RecentlyDeleted onClose={() => setShowingDeleted(false)} />}
    </main>
  );
}
