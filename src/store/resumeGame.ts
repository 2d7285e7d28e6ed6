import { openMatch, useOpenMatch } from './openMatch';
import { openAtTable } from './startMatch';
import { type Match } from '../saves/match';
import { storageKeyFor } from './autosave';
import { explain } from './files';
import { gameContents } from './library/contents';
import { exportFile } from './library/exporting';
import { importFiles, readForLibrary } from './library/importing';
import { loadLibrary, useLibrary } from './library/library';
import { addFile, fetchGame, readStored } from './library/shelves';
import { fallBackHome, goTo, type Screen, useScreen } from './screen';
import { readSetting } from './settings';
import { tabStore } from './tabStore';
import { isDamage, readAnySave } from './library/games';

export function exportGame(): void {
  const match = useOpenMatch.getState()?.getState().match;
  if (match) exportFile(gameContents(match), 'games');
}

/** Opens a game from a file, and stores it unless it is here already. Any other file is only stored. */
export async function importGame(file: File): Promise<void> {
  try {
    const read = await readForLibrary(file);
    if (read.kind !== 'save') return await importFiles([file]);
    const stored = await addFile('games', gameContents(read.match), Date.now())
      .then(({ key }) => fetchGame(key))
      .catch(() => undefined);
    openAtTable(stored ? await readStored(stored.file) : read.match, stored?.storageKey);
  } catch (error) {
    explain(`${file.name} was not opened.`, error);
  }
}

/** The game that this tab opened only to watch, and the key that it would be stored under. */
const useWatched = tabStore('watched', { key: '', text: '' });

/** Opens a game that enters the library only if it is changed. Until then this tab holds its text, for a reload. */
export function openUnstored(match: Match, text: string): void {
  const storageKey = storageKeyFor('games');
  useWatched.setState({ key: storageKey.key, text });
  openMatch(match, storageKey);
}

/** Opens a stored game: with no key, the one that this tab was playing, or else the latest. Says whether it did. */
export async function openStoredGame(key = readSetting('sessionStorage', 'game')): Promise<boolean> {
  try {
    if (key === null) await loadLibrary();
    const wanted = key ?? useLibrary.getState().games?.find(({ damage }) => damage === undefined)?.key;
    const game = wanted === undefined ? undefined : await fetchGame(wanted);
    if (game) {
      openMatch(await readStored(game.file), game.storageKey);
      return true;
    }
    const watched = useWatched.getState();
    if (watched.key === wanted) {
      openMatch(await readAnySave(watched.text), storageKeyFor('games', wanted));
      return true;
    }
  } catch (error) {
    explain(
      isDamage(error)
        ? 'This game is damaged. It is set aside in the library, where it can be exported.'
        : 'The stored game was not opened.',
      error,
    );
  }
  await loadLibrary();
  if (useScreen.getState().screen !== 'library') fallBackHome();
  return false;
}

/** A game's code may take a while to fetch, and a player who has gone elsewhere meanwhile is left there. */
export async function resumeGame(key?: string, screen: Screen = 'table'): Promise<void> {
  const from = useScreen.getState().screen;
  if ((await openStoredGame(key)) && [from, screen].includes(useScreen.getState().screen)) goTo(screen);
}
