import { createStore, type StoreApi } from 'zustand';
import type { SeededDice } from '../../engine/core/dice';
import type { Types } from '../../engine/core/rules';
import type { Game, Holder } from '../../saves/game';
import type { Match } from '../../saves/match';
import type { Note } from '../../saves/save';
import { randomId } from '../../saves/uniqueId';
import type { StorageKey } from '../autosave';
import { type Playback, playbackAtEnd } from './playback';
import { Stopwatch } from './stopwatch';

export interface MatchState<T extends Types = Types> {
  /** The committed match, secrets and all. Views draw the game from `playback`, which holds none. */
  match: Match<T>;
  playback: Playback<T>;
  /** The note being written. `place` is its place among the save's notes, and null for a new one. */
  writing: (Note & { place: number | null }) | null;
  /** `failure` says why the bot has no answer. It is asked again once that is cleared. */
  bots: { paused: boolean; failure: string | null };
  /** The screen is showing a bot's decision, so the bot may answer it. */
  readyForBot: boolean;
}

/** Leads a lesson: it lets only the lesson's commands through, and deals the dice. */
export interface Guide<T extends Types> {
  objection(match: Match<T>, commands: readonly T['command'][]): string | null;
  dice(match: Match<T>): SeededDice;
}

/** The match that another lies inside. Nothing else of it changes while the inner one is open. */
export interface Outer {
  match: Match;
  /** The inner one's. */
  number: number;
  words: Holder<Types>['words'];
  /** Its play waits on the inner one. */
  isAwaited: boolean;
  /** Goes back to it, with the outcome if there is one to give. */
  leave(screen?: 'table' | 'replay'): void;
}

export interface MatchOptions<T extends Types> {
  /** Where each change is saved. Without it, the match is never stored. */
  storageKey?: StorageKey;
  guide?: Guide<T>;
  outer?: Outer;
}

/** One match in play. The functions of this folder take it as their first argument. */
export interface MatchStore<T extends Types = Types> extends StoreApi<MatchState<T>>, MatchOptions<T> {
  id: string;
  game: Game<T>;
  /** Times the pending decision. */
  thinking: Stopwatch;
  /** The playback's next step. */
  timer?: ReturnType<typeof setTimeout>;
  /** Aborted by `end`. Whatever listens on the store's behalf stops with it. */
  signal: AbortSignal;
  /** Stops the store's timers, listeners and bots. It takes no command after that. */
  end(): void;
}

export function createMatchStore<T extends Types>(match: Match<T>, options: MatchOptions<T> = {}): MatchStore<T> {
  const ending = new AbortController();
  const store: MatchStore<T> = {
    ...createStore<MatchState<T>>(() => ({
      match,
      playback: playbackAtEnd(match),
      writing: null,
      bots: { paused: false, failure: null },
      readyForBot: false,
    })),
    ...options,
    id: randomId(),
    game: match.game,
    thinking: new Stopwatch(ending.signal),
    signal: ending.signal,
    end() {
      clearTimeout(store.timer);
      ending.abort();
    },
  };
  return store;
}

export const isStoreOf = <T extends Types>(store: MatchStore, game: Game<T>): store is MatchStore<T> =>
  store.game === game;
