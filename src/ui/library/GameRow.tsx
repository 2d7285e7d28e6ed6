import clsx from 'clsx';
import type { ReactNode } from 'react';
import { BRANCH_MARK } from '../../saves/progress';
import { useUnsaved } from '../../store/autosave';
import { openReplay } from '../../store/matchScreens';
import { openStoredGame, resumeGame } from '../../store/resumeGame';
import { exportStored } from '../../store/library/exporting';
import { deleteGame, renameGame } from '../../store/library/library';
import type { Listing } from '../../store/storage';
import { tabStore } from '../../store/tabStore';
import { SavedAt } from './SavedAt';
import { Button } from '../kit/Button';
import { gameNameOf, isKnown } from '../../store/library/games';
import styles from './game-row.module.css';

/** The name being typed for a game. If the library is left meanwhile, the field is open again on coming back. */
const useRenaming = tabStore<{ key: string | null; typed: string }>('renaming', { key: null, typed: '' });

function TitleField({ title }: { title: string }): ReactNode {
  const { typed } = useRenaming();
  const finish = (): void => {
    const { key, typed } = useRenaming.getState();
    useRenaming.setState({ key: null });
    if (key !== null && typed !== title) void renameGame(key, typed);
  };
  return (
    <input
      type="text"
      aria-label="Name of the game"
      autoFocus
      maxLength={120}
      value={typed}
      onChange={({ target }) => useRenaming.setState({ typed: target.value })}
      onFocus={({ target }) => target.select()}
      onBlur={finish}
      onKeyDown={({ key, currentTarget }) => {
        if (key === 'Escape') useRenaming.setState({ typed: title });
        if (key === 'Escape' || key === 'Enter') currentTarget.blur();
      }}
    />
  );
}

/** `origin` is the title of the game that this one branched from, if that is here too. */
export function GameRow({ listing, origin, copy }: { listing: Listing; origin?: string; copy?: string }): ReactNode {
  const { key, title, game, damage, savedAt } = listing;
  const renaming = useRenaming((store) => store.key === key);
  const unsaved = useUnsaved((store) => store.unsaved.some(({ storageKey }) => storageKey.key === key));
  const sound = damage === undefined;
  // Here a branch has a tag instead.
  const progress = game?.parent == null ? game?.progress : game.progress.replace(BRANCH_MARK, '');
  const players = game?.players !== title && game?.players;
  const facts = [gameNameOf(listing), copy, players, progress, game?.written, origin && `from ${origin}`];
  const action = (label: string, run: () => unknown, className?: string): ReactNode => (
    <Button className={className} onClick={() => void run()}>
      {label}
    </Button>
  );
  const [opening, look] = game?.finished ? ['Result', styles.open] : ['Continue', clsx(styles.open, styles.live)];
  return (
    <li className={styles.game} aria-label={title}>
      <div>
        <div className={clsx(styles.title, 'row')}>
          {renaming ? <TitleField title={title} /> : <b className="clip">{title}</b>}
          {game?.parent != null && <span className={styles.tag}>Branch</span>}
          {unsaved && <span className={clsx(styles.tag, 'bad')}>Not saved</span>}
        </div>
        <p className={sound ? 'clip muted' : styles.damage}>{damage ?? facts.filter(Boolean).join(' · ')}</p>
      </div>
      <SavedAt time={savedAt} />
      <div className="row">
        {sound && action(opening, () => resumeGame(key), look)}
        {sound && action('Replay', async () => (await openStoredGame(key)) && openReplay(0))}
        {sound && action('Debrief', () => resumeGame(key, 'debrief'))}
        {sound && action('Rename', () => useRenaming.setState({ key, typed: title }))}
        {!sound && isKnown(listing) && action('Try again', () => resumeGame(key))}
        {action('Export', () => exportStored(key))}
        {action('Delete', () => deleteGame(key))}
      </div>
    </li>
  );
}
