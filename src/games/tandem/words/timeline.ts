import type { GameEvent } from '../../../engine/tandem/model/events';
import { battleOf, PLAYERS, type State, unitOf } from '../../../engine/tandem/model/state';
import { tandemRules } from '../../../engine/tandem/rules';
import { buildTimeline, type Timeline, type TimelineMark } from '../../../saves/timeline';
import { sideName, unitName } from './names';
import { hasDice } from './tray';

const NAMES = {
  duel: { game: 'Duel', minor: 'Order', kill: 'Kill', score: 'Beacon' },
  career: { game: 'Mission', minor: 'Target down', kill: 'Mech lost', score: 'Goal met' },
};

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
export const timelineOf = (events: readonly GameEvent[]): Timeline | null =>
  buildTimeline(tandemRules, events, {
    hasDice,
    effects: ['damageReduced', 'blowDealt', 'damaged', 'destroyed', 'turretDestroyed', 'droneDestroyed'],
    beginnings: ['acted', 'moveBegan', 'stoodUp', 'turnEnded', 'markLanded'],
    preludes: ['heatSpent'],
    steps: ['deployed', 'scored'],
    wholes: ['declared', 'turnBegan', 'roundBegan', 'battleEnded', 'duelEnded'],
    markOf,
    spanOf: (state) => ({ game: state.mission, round: battleOf(state).round }),
    names: ({ mode }) => NAMES[mode],
  });
