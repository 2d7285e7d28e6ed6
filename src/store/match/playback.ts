import type { Types } from '../../engine/core/rules';
import { fold } from '../../engine/core/step';
import { eventsOf, type Match } from '../../saves/match';
import { timeScale, usePace } from '../pace';
import type { MatchStore } from './matchStore';
import { reuseUnchanged } from './reuseUnchanged';

/** The shown state trails the committed one by a cursor, so that a die's effect shows when it lands and not before. */
export interface Playback<T extends Types = Types> {
  events: readonly T['event'][];
  cursor: number;
  /** The events before this one were skipped or cut to, and nothing of them still moves or sounds. */
  settled: number;
  shown: T['state'];
  /** The cursor is in a viewer's hands, and may rest anywhere. */
  replaying: boolean;
  /** The cursor is moving on by itself. */
  running: boolean;
}

export const isPlaying = ({ events, cursor, replaying }: Playback): boolean => replaying || cursor < events.length;

/** The events as the screen that both sides share may see them. */
export const publicEvents = <T extends Types>({ game, save }: Match<T>): T['event'][] =>
  eventsOf(save.record).map((event) => game.rules.eventSeenBy(event, null));

export function playbackAtEnd<T extends Types>(match: Match<T>): Playback<T> {
  const events = publicEvents(match);
  const shown = fold(match.game.rules, events);
  return { events, cursor: events.length, settled: events.length, shown, replaying: false, running: false };
}

/** Cancels the step that was due. */
function update(store: MatchStore, change: Partial<Playback>): void {
  clearTimeout(store.timer);
  store.setState(({ playback }) => ({ playback: { ...playback, ...change } }));
}

/** Shows events up to the next one worth dwelling on. */
function showNext(store: MatchStore, scale: number): void {
  const { rules, telling } = store.game;
  const { playback } = store.getState();
  let { cursor } = playback;
  let dwell = 0;
  const next = rules.copy(playback.shown);
  for (const event of playback.events.slice(cursor)) {
    rules.evolve(next, event);
    cursor++;
    dwell = telling.dwell(event, playback.replaying) * scale;
    if (dwell > 0) break;
  }
  reuseUnchanged(next, playback.shown);
  const shown = cursor === playback.cursor ? playback.shown : next;
  const running = cursor < playback.events.length;
  update(store, { shown, cursor, running, settled: scale === 0 ? cursor : playback.settled });
  if (running) store.timer = setTimeout(() => playOn(store), dwell);
}

export const playOn = (store: MatchStore): void =>
  showNext(store, timeScale(usePace.getState(), store.getState().playback.replaying));

export const skip = (store: MatchStore): void => showNext(store, 0);

export const pause = (store: MatchStore): void => update(store, { running: false });

/** Pauses a replay at any moment. A whole match folds in about a millisecond, so no snapshots are kept. */
export function seek(store: MatchStore, cursor: number): void {
  const { playback } = store.getState();
  const shown = cursor === playback.cursor ? playback.shown : fold(store.game.rules, playback.events.slice(0, cursor));
  update(store, { cursor, settled: cursor, shown, replaying: true, running: false });
}

/** Returns from a replay to the present. The time spent watching is nobody's thinking. */
export function endReplay(store: MatchStore): void {
  const { match, playback } = store.getState();
  if (!playback.replaying) return;
  update(store, playbackAtEnd(match));
  store.thinking.restart();
}
