import { createContext, use } from 'react';
import { useStore } from 'zustand';
import type { Types } from '../../engine/core/rules';
import type { Game } from '../../saves/game';
import type { HintGiven, Note } from '../../saves/save';
import { timeScale, usePace } from '../pace';
import { isStoreOf, type MatchState, type MatchStore } from './matchStore';
import type { Playback } from './playback';
import type { Seats } from './seats';

export const MatchContext = createContext<MatchStore | null>(null);

export function useMatchStore(): MatchStore {
  const store = use(MatchContext);
  if (!store) throw new Error('This view needs an open match.');
  return store;
}

/** The same store with one game's types, for that game's views. */
export function useStoreOf<T extends Types>(game: Game<T>): MatchStore<T> {
  const store = useMatchStore();
  if (!isStoreOf(store, game)) throw new Error(`This view needs a match of ${game.rules.system}.`);
  return store;
}

export const useMatch = <V>(select: (state: MatchState) => V): V => useStore(useMatchStore(), select);

export const usePlayback = <V>(select: (playback: Playback) => V): V => useMatch(({ playback }) => select(playback));

/** The whole playback, with one game's states and events. */
export const usePlaybackOf = <T extends Types>(game: Game<T>): Playback<T> =>
  useStore(useStoreOf(game), ({ playback }) => playback);

export const useSeats = (): Seats => useMatch(({ match }) => match.save.seats);
export const useNotes = (): Note[] => useMatch(({ match }) => match.save.notes);
export const useHints = (): HintGiven[] | undefined => useMatch(({ match }) => match.save.hints);
export const useBots = (): MatchState['bots'] => useMatch(({ bots }) => bots);

export function useTimeScale(): number {
  const replaying = usePlayback((playback) => playback.replaying);
  return timeScale(usePace(), replaying);
}
