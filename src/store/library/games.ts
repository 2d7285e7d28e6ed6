import { create } from 'zustand';
import { BadFile } from '../../saves/badFile';
import type { Game } from '../../saves/game';
import type { Match } from '../../saves/match';
import type { Edited, FileInput, UserFile } from '../../saves/readFile';
import { gameFor, UnknownSystem } from '../../saves/systems';
import type { FileSource } from '../dropped';
import { NOT_FETCHED } from '../notice';
import type { FileContents, Listing, Shelf } from '../storage';

export interface AddedFile {
  key: string;
  added: boolean;
}

export interface Arrival extends AddedFile {
  system?: string;
  /** A map or an operation has no shelf of its own: it goes into the open pack. */
  shelf: Shelf | 'maps' | 'operations';
  damaged: boolean;
}

/** What a game does with its own rosters, packs, maps and sheets. The readers throw `BadFile`. */
export interface GameFiles {
  /** A roster as it is stored. One that was not `restored` from a backup may be somebody else's. */
  readRoster(file: UserFile, restored: boolean): Edited<FileContents>;
  /** Gives the function that adds the map, so that reading alone changes nothing. */
  readMap(file: UserFile): Edited<() => Promise<AddedFile>>;
  /** Likewise, for a game that has operations. */
  readOperation?(file: UserFile): Promise<Edited<() => Promise<AddedFile>>>;
  addPack(contents: FileContents, savedAt: number, sameBackup: ReadonlySet<string>): Promise<AddedFile>;
  showSheets(files: readonly FileSource[]): Promise<void>;
  /** Reads a shelf afresh, after the library has put something on it. */
  reload(shelf: 'rosters' | 'packs'): Promise<void>;
  /** Goes to the screen that shows a roster, a pack or a map that has arrived. */
  show(arrival: Arrival): void;
}

/** A game whose code is fetched only once one of its files is read. */
export interface LibraryGame {
  system: string;
  name: string;
  loadGame: () => Promise<Game>;
  loadFiles: () => Promise<GameFiles>;
}

type Filed = Pick<Listing, 'system'>;

const useGameList = create<{ games: readonly LibraryGame[] }>(() => ({ games: [] }));

/** A file or a listing that names no game is the first one's. */
export const startLibrary = (games: readonly LibraryGame[]): void => useGameList.setState({ games });

const libraryGames = (): readonly LibraryGame[] => useGameList.getState().games;

export const systemOf = ({ system }: Filed): string => system ?? gameFor(libraryGames(), {}).system;

/** The name of a file's game, once there is more than one to tell apart. */
export const gameNameOf = (file: Filed): string | undefined =>
  libraryGames().length > 1 ? libraryGames().find(({ system }) => system === systemOf(file))?.name : undefined;

/** False for a file of a game that this version lacks. */
export const isKnown = (file: Filed): boolean => libraryGames().some(({ system }) => system === systemOf(file));

/** The file is not to blame for this. */
export class GameNotFetched extends BadFile {}

export function notFetched(): never {
  throw new GameNotFetched(NOT_FETCHED);
}

export const gameOf = async (file: Filed): Promise<Game> => gameFor(libraryGames(), file).loadGame().catch(notFetched);

export const gameFilesOf = async (file: Filed): Promise<GameFiles> =>
  gameFor(libraryGames(), file).loadFiles().catch(notFetched);

/** Like a game's code, the notebook's is fetched only once one of its files is read. */
export const loadRuns = (): Promise<typeof import('../notebook/importing')> =>
  import('../notebook/importing').catch(notFetched);

/** A first game reads no file, so the readers are fetched with the first that is read. */
export const loadReaders = (): Promise<typeof import('../../saves/readFile')> =>
  import('../../saves/readFile').catch(notFetched);

/** The code that takes files in is fetched when the first is chosen or dropped. */
export const loadImporting = (): Promise<typeof import('./importing')> => import('./importing').catch(notFetched);

/** Whether an error in reading a file shows that it is damaged. */
export const isDamage = (error: unknown): error is BadFile =>
  error instanceof BadFile && !(error instanceof UnknownSystem || error instanceof GameNotFetched);

/** Reads a save of whichever game it names. Throws `BadFile`. */
export async function readAnySave(input: FileInput): Promise<Match> {
  const { readFile, readSaveOf } = await loadReaders();
  const file = readFile(input);
  return readSaveOf(await gameOf(file), file);
}
