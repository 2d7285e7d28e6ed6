import type { GameEvent } from '../../../engine/tandem/model/events';
import { battleOf, PLAYERS, type State, unitOf } from '../../../engine/tandem/model/state';
import { tandemRules } from '../../../engine/tandem/rules';
import {
  stopsBetween,
  type Stride,
  type Timeline,
  type TimelineMark,
  type TimelineSpan,
} from '../../../saves/timeline';
import { sideName, unitName } from './names';
import { hasDice } from './tray';

const NAMES = {
  duel: { game: 'Duel', minor: 'Order', kill: 'Kill', score: 'Beacon' },
  career: { game: 'Mission', minor: 'Target down', kill: 'Mech lost', score: 'Goal met' },
};

type EventTypes = readonly GameEvent['type'][];

/** What a die does at once, which is shown with it. */
const EFFECTS: EventTypes = ['damageReduced', 'blowDealt', 'damaged', 'destroyed', 'turretDestroyed', 'droneDestroyed'];
/** Whatever came before one of these is complete. */
const BEGINNINGS: EventTypes = ['acted', 'moveBegan', 'stoodUp', 'turnEnded', 'markLanded'];
/** Each is a whole step of the game. */
const WHOLES: EventTypes = ['declared', 'turnBegan', 'roundBegan', 'battleEnded', 'duelEnded'];

function stopsOf(events: readonly GameEvent[], first: number): Timeline['stops'] {
  const moments: Record<Stride, number[]> = { die: [], action: [], turn: [] };
  const is = (at: number, types: EventTypes): boolean => types.some((type) => type === events[at]?.type);
  events.forEach((event, index) => {
    let [before, after] = [index, index + 1];
    if (hasDice(event)) {
      while (is(after, EFFECTS)) after++;
      moments.die.push(after);
    } else if (is(index, BEGINNINGS)) {
      while (is(before - 1, ['decided', 'reseeded', 'heatSpent'])) before--;
      moments.action.push(before);
    } else if (is(index, WHOLES) || is(index, ['deployed', 'scored'])) {
      moments.action.push(after);
      if (is(index, WHOLES)) moments.turn.push(after);
    }
  });
  return stopsBetween(first, events.length, moments);
}

/** `state` is the state after the event. A career has too many kills and Orders for each to have a mark. */
function markOf(state: State, event: GameEvent): Omit<TimelineMark, 'at'> | null {
  const isDuel = state.mode === 'duel';
  switch (event.type) {
    case 'destroyed': {
      const { side, target } = unitOf(state, event.unit);
      const text = `${unitName(state, event.unit)} is destroyed`;
      if (isDuel || side === PLAYERS) return { kind: 'kill', side, text };
      return target ? { kind: 'minor', side, text } : null;
    }
    case 'orderCalled': {
      const text = `${unitName(state, event.unit)} calls an Order`;
      return isDuel ? { kind: 'minor', side: unitOf(state, event.unit).side, text } : null;
    }
    case 'scored': {
      const text = `${sideName(state, event.side)} holds the beacon: ${battleOf(state).score.join(' : ')}`;
      return event.cause === 'beacon' ? { kind: 'score', side: null, text } : null;
    }
    case 'goalMet':
      return { kind: 'score', side: null, text: 'The goal is met' };
    default:
      return null;
  }
}

/** Null until a battle has begun: there is no board before that. */
export function timelineOf(events: readonly GameEvent[]): Timeline | null {
  const state = tandemRules.empty();
  const [spans, marks]: [TimelineSpan[], TimelineMark[]] = [[], []];
  for (const [index, event] of events.entries()) {
    tandemRules.evolve(state, event);
    const mark = markOf(state, event);
    if (mark) marks.push({ ...mark, at: index + 1 });
    if (event.type === 'battleBegan' || event.type === 'roundBegan')
      spans.push({ at: index + 1, game: state.mission, round: battleOf(state).round });
  }
  const first = spans[0]?.at;
  if (first === undefined) return null;
  const names = { die: 'die', action: 'action', turn: 'turn', ...NAMES[state.mode] };
  return { first, last: events.length, stops: stopsOf(events, first), spans, marks, names };
}
