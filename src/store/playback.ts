import { ironsprueRules } from '../engine/ironsprue/rules';
import { create } from 'zustand';
import { evolve } from '../engine/ironsprue/evolve';
import type { GameEvent } from '../engine/ironsprue/model/events';
import { copyState, emptyState, type Mech, type State } from '../engine/ironsprue/model/state';
import { fold } from '../engine/core/step';
import { dwellOn } from '../games/ironsprue/words/dwell';
import { readSetting, writeSetting } from './settings';

export const PACES = { normal: 1, fast: 0.4, instant: 0 } as const;
export type Pace = keyof typeof PACES;

const FASTEST_REPLAY = 0.15;

/** The shown state trails the committed one by a cursor, so that a part falls when its die lands and not before. */
interface Playback {
  events: readonly GameEvent[];
  cursor: number;
  /** The events before this one were skipped or cut to, and nothing of them still moves or sounds. */
  settled: number;
  shown: State;
  pace: Pace;
  /** The cursor is in a viewer's hands, and may rest anywhere. */
  replaying: boolean;
  /** The cursor is moving on by itself. */
  running: boolean;
}

const storedPace = readSetting('localStorage', 'pace') ?? '';

export const usePlayback = create<Playback>(() => ({
  events: [],
  cursor: 0,
  settled: 0,
  shown: emptyState(),
  replaying: false,
  running: false,
  pace: Object.hasOwn(PACES, storedPace) ? (storedPace as Pace) : 'normal',
}));

export const isPlaying = ({ events, cursor, replaying }: Playback): boolean => replaying || cursor < events.length;

/** A mech that has not changed stays the same object, and so is not drawn again. */
const unlessSame = (mech: Mech, before: Mech | undefined): Mech =>
  before?.spec === mech.spec && JSON.stringify({ ...before, spec: 0 }) === JSON.stringify({ ...mech, spec: 0 })
    ? before
    : mech;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows events up to the next one worth dwelling on. */
function showNext(scale: number): void {
  clearTimeout(timer);
  const playback = usePlayback.getState();
  let { cursor } = playback;
  let dwell = 0;
  const next = copyState(playback.shown);
  for (const event of playback.events.slice(cursor)) {
    evolve(next, event);
    cursor++;
    dwell = dwellOn(event, playback.replaying) * scale;
    if (dwell > 0) break;
  }
  next.mechs = next.mechs.map((mech, id) => unlessSame(mech, playback.shown.mechs[id]));
  const shown = cursor === playback.cursor ? playback.shown : next;
  const running = cursor < playback.events.length;
  usePlayback.setState({ shown, cursor, running, settled: scale === 0 ? cursor : playback.settled });
  if (running) timer = setTimeout(playOn, dwell);
}

/** What every dwell and every animation is multiplied by. */
export const timeScale = ({ pace, replaying }: Playback): number =>
  Math.max(PACES[pace], replaying ? FASTEST_REPLAY : 0);

export function playOn(): void {
  showNext(timeScale(usePlayback.getState()));
}

export function pause(): void {
  clearTimeout(timer);
  usePlayback.setState({ running: false });
}

/** Pauses a replay at any moment. A whole match folds in about a millisecond, so no snapshots are kept. */
export function seek(cursor: number): void {
  clearTimeout(timer);
  const playback = usePlayback.getState();
  const shown = cursor === playback.cursor ? playback.shown : fold(ironsprueRules, playback.events.slice(0, cursor));
  usePlayback.setState({ cursor, settled: cursor, shown, replaying: true, running: false });
}

export function skip(): void {
  showNext(0);
}

/** Plays on to the end of a record that has grown. */
export function playTo(events: readonly GameEvent[]): void {
  usePlayback.setState({ events });
  playOn();
}

/** Shows the end of a record at once, whatever was shown before. */
export function cutTo(events: readonly GameEvent[]): void {
  clearTimeout(timer);
  usePlayback.setState({
    events,
    cursor: events.length,
    settled: events.length,
    shown: fold(ironsprueRules, events),
    replaying: false,
    running: false,
  });
}

export function setPace(pace: Pace): void {
  writeSetting('localStorage', 'pace', pace);
  usePlayback.setState({ pace });
}
