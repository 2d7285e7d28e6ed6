import { openMatch, useOpenMatch } from './openMatch';
import { goToTable } from './startMatch';
import { type Match } from '../saves/match';
import { type StorageKey, storageKeyFor } from './autosave';
import { explain } from './files';
import { gameContents } from './library/contents';
import { exportFile } from './library/exporting';
import { loadLibrary, useLibrary } from './library/library';
import { addFile, fetchGame, readStored } from './library/shelves';
import { wholeMatch } from './match/commands';
import { fallBackHome, goTo, type Screen, useScreen } from './screen';
import { readSetting } from './settings';
import { tabStore } from './tabStore';
import { isDamage, loadImporting, notFetched, readAnySave } from './library/games';

export function exportGame(): void {
  const store = useOpenMatch.getState();
  if (store) exportFile(gameContents(wholeMatch(store)), 'games');
}

/** What opens a match. One that holds others opens at the `inner` one: with 0 at none, and by default where play stood. */
async function openerOf(match: Match, inner?: number): Promise<(stored?: StorageKey) => unknown> {
  if (!match.game.holder) return (stored) => openMatch(match, stored);
  const { openWithin } = await import('./innerMatch').catch(notFetched);
  return (stored) => openWithin(match, stored, inner);
}

/** Opens a game from a file, and stores it unless it is here already. Any other file is only stored. */
export async function importGame(file: File): Promise<void> {
  try {
    const { importFiles, readForLibrary } = await loadImporting();
    const read = await readForLibrary(file);
    if (read.kind !== 'save') return await importFiles([file]);
    const stored = await addFile('games', gameContents(read.match), Date.now())
      .then(({ key }) => fetchGame(key))
      .catch(() => undefined);
    const open = await openerOf(stored ? await readStored(stored.file) : read.match);
    goToTable(() => open(stored?.storageKey));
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
export async function openStoredGame(chosen?: string, screen: Screen = 'replay'): Promise<boolean> {
  const key = chosen ?? readSetting('sessionStorage', 'game');
  const isReturn = chosen === undefined && key !== null;
  const inner = isReturn ? Number(readSetting('sessionStorage', 'inner')) : screen === 'table' ? undefined : 0;
  try {
    if (key === null) await loadLibrary();
    const wanted = key ?? useLibrary.getState().games?.find(({ damage }) => damage === undefined)?.key;
    const game = wanted === undefined ? undefined : await fetchGame(wanted);
    if (game) {
      (await openerOf(await readStored(game.file), inner))(game.storageKey);
      return true;
    }
    const watched = useWatched.getState();
    if (watched.key === wanted) {
      (await openerOf(await readAnySave(watched.text), inner))(storageKeyFor('games', wanted));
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
  if ((await openStoredGame(key, screen)) && [from, screen].includes(useScreen.getState().screen)) goTo(screen);
}
