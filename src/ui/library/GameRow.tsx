import { type ReactNode, useState } from 'react';
import { BRANCH_MARK } from '../../report/progress';
import { useUnsaved } from '../../store/autosave';
import { resumeGame } from '../../store/games';
import { exportStored } from '../../store/library/exporting';
import { deleteGame, renameGame } from '../../store/library/library';
import { openReplay } from '../../store/replay';
import type { Listing } from '../../store/storage';
import { SavedAt } from './SavedAt';

function TitleField({ title, onDone }: { title: string; onDone: (title: string) => void }): ReactNode {
  return (
    <input
      type="text"
      aria-label="Name of the game"
      autoFocus
      maxLength={120}
      defaultValue={title}
      onFocus={({ target }) => target.select()}
      onBlur={({ target }) => onDone(target.value)}
      onKeyDown={({ key, currentTarget, nativeEvent }) => {
        if (nativeEvent.isComposing) return;
        if (key === 'Escape') currentTarget.value = title;
        if (key === 'Escape' || key === 'Enter') currentTarget.blur();
      }}
    />
  );
}

async function replay(key: string): Promise<void> {
  if (await resumeGame(key)) openReplay(0);
}

/** `origin` is the title of the game that this one branched from, if that is here too. */
export function GameRow({ listing, origin }: { listing: Listing; origin?: string }): ReactNode {
  const { key, title, game, damage, savedAt } = listing;
  const [renaming, setRenaming] = useState(false);
  const unsaved = useUnsaved((store) => store.unsaved.some(({ kept }) => kept.key === key));
  const rename = (typed: string): void => {
    setRenaming(false);
    if (typed !== title) void renameGame(key, typed);
  };
  const sound = damage === undefined;
  // Here a branch has a tag instead.
  const progress = game?.parent == null ? game?.progress : game.progress.replace(BRANCH_MARK, '');
  const facts = [game?.players !== title && game?.players, progress, game?.written, origin && `from ${origin}`];
  const action = (label: string, run: () => unknown, look = ''): ReactNode => (
    <button type="button" className={`button ${look}`} onClick={() => void run()}>
      {label}
    </button>
  );
  return (
    <li aria-label={title}>
      <div className="library-words">
        <div className="row">
          {renaming ? <TitleField title={title} onDone={rename} /> : <b className="clip">{title}</b>}
          {game?.parent != null && <span className="library-tag">Branch</span>}
          {unsaved && <span className="library-tag bad">Not saved</span>}
        </div>
        <p className={sound ? 'clip muted' : 'bad'}>{damage ?? facts.filter(Boolean).join(' · ')}</p>
      </div>
      <SavedAt time={savedAt} />
      <div className="row">
        {sound &&
          action(
            game?.finished ? 'Result' : 'Continue',
            () => resumeGame(key),
            game?.finished ? 'first' : 'first live',
          )}
        {sound && action('Replay', () => replay(key))}
        {sound && action('Debrief', () => resumeGame(key, 'debrief'))}
        {sound ? action('Rename', () => setRenaming(true)) : action('Try again', () => resumeGame(key))}
        {action('Export', () => exportStored(key))}
        {action('Delete', () => deleteGame(key))}
      </div>
    </li>
  );
}
