import type { GameEvent } from '../../../engine/overcharge/model/events';
import { battleOf, type State, unitOf } from '../../../engine/overcharge/model/state';
import { overchargeRules } from '../../../engine/overcharge/rules';
import { buildTimeline, type Timeline, type TimelineMark } from '../../../saves/timeline';
import { goalProgress } from './ground';
import { sideName, unitName } from './names';
import { gameNumber } from './progress';
import { hasDice } from './tray';

const NAMES = {
  duel: { game: 'Duel', minor: 'Trauma', kill: 'Kill', score: 'Terminals' },
  sortie: { game: 'Battle', minor: 'Trauma', kill: 'Kill', score: 'Goal' },
};

/** A sortie has too many enemies for each one's trauma, or each of its infantry, to have a mark. */
function markOf(state: State, event: GameEvent): Omit<TimelineMark, 'at'> | null {
  const about = (unit: number, kind: TimelineMark['kind'], what: string): Omit<TimelineMark, 'at'> | null => {
    const { owner, spec } = unitOf(state, unit);
    const isMarked = unit < 2 * state.members.length || (kind === 'kill' && spec.kind !== 'pilot');
    return isMarked ? { kind, side: owner, text: `${unitName(state, unit)} ${what}` } : null;
  };
  switch (event.type) {
    case 'trauma':
      return about(event.unit, 'minor', 'suffers trauma');
    case 'destroyed':
      return about(event.unit, 'kill', event.cause === 'meltdown' ? 'melts down' : 'is destroyed');
    case 'died':
      return event.cause === 'meltdown' ? null : about(event.unit, 'kill', 'dies');
    case 'mounted': {
      const { side, owner } = unitOf(state, event.mech);
      return side === owner ? null : about(event.mech, 'kill', `is taken by ${unitName(state, event.unit)}`);
    }
    case 'scored': {
      const text = `${sideName(state, event.side)} scores for terminals: ${battleOf(state).score.join(' : ')}`;
      return event.cause === 'terminal' ? { kind: 'score', side: event.side, text } : null;
    }
    case 'goalAdvanced': {
      const { goal } = battleOf(state);
      return goal && { kind: 'score', side: null, text: goalProgress(goal, event.progress) };
    }
    default:
      return null;
  }
}

/** Null until a battle has begun: there is no board before that. */
export const timelineOf = (events: readonly GameEvent[]): Timeline | null =>
  buildTimeline(overchargeRules, events, {
    hasDice,
    effects: ['dodged', 'damaged', 'heatChanged', 'destroyed', 'downed', 'died'],
    beginnings: ['acted', 'reacted', 'meltedDown', 'turnEnded'],
    preludes: [],
    steps: ['deployed', 'arrivalsDone', 'scored', 'hpRepaired', 'gearRepaired', 'rebuilt'],
    wholes: ['turnBegan', 'roundBegan', 'battleEnded', 'duelEnded'],
    markOf,
    spanOf: (state) => ({ game: gameNumber(state), round: battleOf(state).round }),
    names: ({ mode }) => NAMES[mode],
  });
