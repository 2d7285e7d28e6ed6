import { create } from 'zustand';
import type { Types } from '../engine/core/rules';
import type { Game } from '../saves/game';
import type { Match } from '../saves/match';
import { bookmark, type StorageKey, storageKeyFor } from './autosave';
import { saveMatch } from './match/commands';
import { createMatchStore, type Guide, isStoreOf, type MatchStore, type Outer } from './match/matchStore';
import { dismissPassingNotice } from './notice';
import { writeSetting } from './settings';

/** The store of the match that is open in this tab. */
export const useOpenMatch = create<MatchStore | null>(() => null);

/** The pack of the open match, if that is of this game. */
export const useOpenPack = <T extends Types>(game: Game<T>): T['pack'] | undefined =>
  useOpenMatch((store) => (store && isStoreOf(store, game) ? store.getState().match.pack : undefined));

function replaceOpen(store: MatchStore | null): void {
  useOpenMatch.getState()?.end();
  useOpenMatch.setState(store, true);
  if (store) dismissPassingNotice();
}

/** Opens a match in place of the open one. With no storage key it is new to this browser, and is stored beside the others. */
export function openMatch(match: Match, stored?: StorageKey, outer?: Outer): MatchStore {
  const storageKey = stored ?? storageKeyFor('games');
  const store = createMatchStore(match, { storageKey, outer });
  bookmark(storageKey);
  writeSetting('sessionStorage', 'inner', String(outer?.number ?? 0));
  replaceOpen(store);
  if (!stored) saveMatch(store);
  return store;
}

/** A lesson is never stored, so once it is closed the table goes back to the game that this tab was playing. */
export function openGuided<T extends Types>(match: Match<T>, guide: Guide<T>): MatchStore<T> {
  const store = createMatchStore(match, { guide });
  replaceOpen(store);
  return store;
}

export const closeMatch = (): void => replaceOpen(null);
