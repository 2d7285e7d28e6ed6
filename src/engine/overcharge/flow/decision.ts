import { opponent } from '../../core/sides';
import type { Decision } from '../model/decisions';
import { battleOf, SQUAD, unitOf } from '../model/state';
import { nextReaction } from '../movement/reactions';
import type { Scene } from '../scene';
import { nextPick } from '../turn/order';
import { pendingDeployment } from './deployment';

/** Null when the rules have something to do by themselves, which between commands is only before and after the game. */
export function pendingDecision(scene: Scene): Decision | null {
  const { state } = scene;
  if (state.phase === 'repairs') return { kind: 'repairs', side: SQUAD };
  if (state.phase !== 'battle') return null;
  const { move, turn, stage, lead } = battleOf(state);
  if (move) return nextReaction(scene);
  if (turn) return { kind: 'turn', side: unitOf(state, turn.unit).side, unit: turn.unit };
  if (stage === 'ends') return { kind: 'end', side: opponent(lead) };
  if (stage === 'deploying') return pendingDeployment(scene);
  return stage === 'turns' ? nextPick(state) : null;
}
