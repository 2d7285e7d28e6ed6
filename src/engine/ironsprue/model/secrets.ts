import type { GameEvent } from './events';
import type { State } from './state';
import { type Side, SIDES } from '../../core/sides';

/** I1, J2. The state as one side may see it; a null viewer is the screen that both share. */
export function stateSeenBy(state: State, viewer: Side | null): State {
  if (!state.picks[0] && !state.picks[1]) return state;
  const [first, second] = SIDES.map((side) => (state.picks[side] && side !== viewer ? 'hidden' : state.picks[side]));
  return { ...state, picks: [first ?? null, second ?? null] };
}

export function eventSeenBy(event: GameEvent, viewer: Side | null): GameEvent {
  return event.type === 'teamPicked' && event.side !== viewer ? { ...event, pick: null } : event;
}
