import { present } from '../../engine/core/inconsistency';
import { memo } from '../../engine/core/memo';
import { stepFrom, type Stride, type Timeline } from '../../saves/timeline';
import { useMatch } from './hooks';
import type { MatchState, MatchStore } from './matchStore';
import { pause, playOn, seek } from './playback';

const timelines = new WeakMap<object, Timeline | null>();

export const timelineIn = ({ match, playback: { events } }: MatchState): Timeline | null =>
  memo(timelines, events, () => match.game.telling.timeline(events));

/** For the views of a replay, which is shown only for a match that has one. */
export const useTimeline = (): Timeline => present(useMatch(timelineIn), 'timeline');

/** Pauses the replay with `at` events shown, or as near to that as there is a board to show. */
export function scrubTo(store: MatchStore, at: number): void {
  const timeline = timelineIn(store.getState());
  if (timeline) seek(store, Math.max(timeline.first, Math.min(timeline.last, Math.round(at))));
}

export function stepBy(store: MatchStore, stride: Stride, way: 1 | -1): void {
  const timeline = timelineIn(store.getState());
  if (timeline) scrubTo(store, stepFrom(timeline, store.getState().playback.cursor, stride, way));
}

/** From the end, it plays again from the start. */
export function togglePlay(store: MatchStore): void {
  const { running, cursor, events } = store.getState().playback;
  if (running) return pause(store);
  if (cursor === events.length) scrubTo(store, 0);
  playOn(store);
}
