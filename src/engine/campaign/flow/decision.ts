import { type Decision, type DecisionKind, GM, PLAYERS } from '../model/decisions';
import { hasGm } from '../model/lookup';
import type { State } from '../model/state';
import type { Scene } from '../scene';

function kindOf(state: State): DecisionKind | null {
  const { phase, check, fight, pauses, plan, reward } = state;
  if (phase === 'unbegun' || phase === 'over') return null;
  if (check) return check.attempt ? 'push' : 'check';
  if (fight) return 'battle';
  if (pauses[0]) return pauses[0];
  if (plan) return 'muster';
  if (reward) return 'reward';
  if (phase !== 'play') return phase;
  return hasGm(state) ? 'gm' : 'scene';
}

/** N6, N7. A GM writes the briefing, has the floor in play, and gives leave for a Heroic push. */
export function pendingDecision({ state }: Scene): Decision | null {
  const kind = kindOf(state);
  const needsLeave = kind === 'push' && state.check?.attempt?.stakes === 'risky';
  return kind && { kind, side: hasGm(state) && (kind === 'gm' || kind === 'briefing' || needsLeave) ? GM : PLAYERS };
}
