import { create } from 'zustand';
import type { GameEvent } from '../engine/ironsprue/model/events';
import { stepFrom, type Stride, type Timeline, timelineOf } from '../games/ironsprue/words/timeline';
import { branchOf } from '../saves/branch';
import { randomId } from './autosave';
import { openMatch, useMatch } from './match';
import { clearPlan } from '../games/ironsprue/table/planning';
import { cutTo, pause, playOn, seek, usePlayback } from './playback';
import { goTo, type Screen, useScreen } from './screen';
import { readSetting, writeSetting } from './settings';
import { restartThinking } from './thinking';

const timelines = new WeakMap<readonly GameEvent[], Timeline | null>();

function timelineFor({ events }: { events: readonly GameEvent[] }): Timeline | null {
  if (!timelines.has(events)) timelines.set(events, timelineOf(events));
  return timelines.get(events) ?? null;
}

export const useTimeline = (): Timeline | null => usePlayback(timelineFor);

/** Pauses the replay with `at` events shown, or as near to that as there is a board to show. */
export function scrubTo(at: number): void {
  const timeline = timelineFor(usePlayback.getState());
  if (timeline) seek(Math.max(timeline.first, Math.min(timeline.last, Math.round(at))));
}

/** Shows the open match's replay, with `at` of its events shown. */
export function openReplay(at: number): void {
  clearPlan();
  scrubTo(at);
  goTo('replay');
}

/** For a replay that was reached by its address: it goes back to where this tab left it. */
export function resumeReplay(): void {
  if (!usePlayback.getState().replaying) scrubTo(Number(readSetting('sessionStorage', 'replay')) || 0);
}

export function stepBy(stride: Stride, way: 1 | -1): void {
  const playback = usePlayback.getState();
  const timeline = timelineFor(playback);
  if (timeline) scrubTo(stepFrom(timeline, playback.cursor, stride, way));
}

/** From the end, it plays again from the start. */
export function togglePlay(): void {
  const { running, cursor, events } = usePlayback.getState();
  if (running) return pause();
  if (cursor === events.length) scrubTo(0);
  playOn();
}

export function playOnFromHere(): void {
  const match = useMatch.getState().open?.match;
  if (!match) return;
  const origin = { id: randomId(), seed: randomId(), begunAt: new Date().toISOString() };
  openMatch(branchOf(match, usePlayback.getState().cursor, origin));
  goTo('table');
}

usePlayback.subscribe(({ replaying, cursor }) => {
  if (replaying) writeSetting('sessionStorage', 'replay', String(cursor));
});

// However the replay is left, the table returns to the present, and the time spent watching is nobody's thinking.
useScreen.subscribe(({ screen }) => {
  const { replaying, events } = usePlayback.getState();
  if (screen === 'replay' || !replaying) return;
  clearPlan();
  cutTo(events);
  restartThinking();
});

const LISTS = ['report', 'library'] as const;

const looksBack = (screen: Screen): boolean => screen === 'replay' || screen === 'debrief';

/** The list of games that the replay was opened from, and so leads back to, also after a reload. */
export const useOpenedFrom = create<(typeof LISTS)[number] | null>(() => {
  const list = LISTS.find((each) => each === readSetting('sessionStorage', 'openedFrom'));
  return list && looksBack(useScreen.getState().screen) ? list : null;
});

useScreen.subscribe(({ screen }, before) => {
  if (!looksBack(screen)) useOpenedFrom.setState(null, true);
  else if (before.screen === 'report' || before.screen === 'library') useOpenedFrom.setState(before.screen, true);
  writeSetting('sessionStorage', 'openedFrom', useOpenedFrom.getState() ?? '');
});
