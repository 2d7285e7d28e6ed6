import { Immer } from 'immer';
import { create } from 'zustand';
import { evolve } from '../engine/evolve';
import type { GameEvent } from '../engine/model/events';
import { emptyState, type State } from '../engine/model/state';
import { fold } from '../saves/match';
import { recall, remember } from './storage';

export const PACES = { normal: 1, fast: 0.4, instant: 0 } as const;
export type Pace = keyof typeof PACES;

/** How long the table dwells on an event before the next, in milliseconds. A shot that hits takes 850. */
const DWELL: Partial<Record<GameEvent['type'], number>> = {
  stepped: 120,
  displaced: 260,
  volleyBegan: 300,
  hitRolled: 220,
  locationRolled: 260,
  penetrationRolled: 170,
  partDamaged: 200,
  partDestroyed: 350,
  mechDestroyed: 600,
  lockRolled: 600,
  stressRolled: 1100,
  poolRolled: 350,
  strikeDeclared: 150,
  strikeAnswered: 200,
  grappleRolled: 800,
  attackEnded: 250,
  zonesScored: 900,
};

/** A replay also dwells where the live table waited for a player, and is never instant. */
const REPLAY_DWELL: typeof DWELL = {
  ...DWELL,
  mechPlaced: 400,
  activationBegan: 700,
  actionTaken: 350,
  gameEnded: 2000,
};
const FASTEST_REPLAY = 0.15;
const MELTDOWN_DWELL = 1300;

const dwellOn = (event: GameEvent, replaying: boolean): number =>
  event.type === 'mechDestroyed' && event.cause.kind === 'meltdown'
    ? MELTDOWN_DWELL
    : ((replaying ? REPLAY_DWELL : DWELL)[event.type] ?? 0);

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

const storedPace = recall('localStorage', 'pace') ?? '';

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

/** Events are shared with the save, so nothing here may freeze them. */
const { produce } = new Immer({ autoFreeze: false });
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows events up to the next one worth dwelling on. */
function showNext(scale: number): void {
  clearTimeout(timer);
  const playback = usePlayback.getState();
  let { cursor } = playback;
  let dwell = 0;
  const shown = produce(playback.shown, (draft: State) => {
    for (const event of playback.events.slice(cursor)) {
      evolve(draft, event);
      cursor++;
      dwell = dwellOn(event, playback.replaying) * scale;
      if (dwell > 0) break;
    }
  });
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
  const shown = cursor === playback.cursor ? playback.shown : fold(playback.events.slice(0, cursor));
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
    shown: fold(events),
    replaying: false,
    running: false,
  });
}

export function setPace(pace: Pace): void {
  remember('localStorage', 'pace', pace);
  usePlayback.setState({ pace });
}
