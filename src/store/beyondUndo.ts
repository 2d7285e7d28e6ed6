import { pendingDecision } from '../engine/ironsprue/flow/decision';
import type { Command } from '../engine/ironsprue/model/commands';
import { canUndo } from '../saves/undo';
import { submit } from '../saves/match';
import { useMatch } from './match';

/** Whether these commands would stand for good: Undo would refuse, or a bot would answer before it could be pressed. */
export function isBeyondUndo(commands: readonly Command[]): boolean {
  const { open, guide } = useMatch.getState();
  if (!open || guide) return false;
  let { match } = open;
  for (const command of commands) {
    const outcome = submit(match, match.state.decisions, command);
    if (outcome.refusal) return false;
    match = outcome.match;
    const next = pendingDecision(match);
    if (!canUndo(match) || (next && match.save.seats[next.side].kind === 'bot')) return true;
  }
  return false;
}
