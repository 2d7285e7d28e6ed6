import { seededDice } from '../../../../src/engine/core/dice';
import { pendingDecision } from '../../../../src/engine/ironsprue/flow/decision';
import { optionsFor } from '../../../../src/engine/ironsprue/flow/options';
import type { Command } from '../../../../src/engine/ironsprue/model/commands';
import { type Match, submit } from '../../../../src/saves/match';
import { brawlerCommand } from '../../../../src/games/ironsprue/trials/brawler';

/** Throws if the command is refused. */
export function give(match: Match, command: Command): Match {
  const outcome = submit(match, match.state.decisions, command);
  if (outcome.refusal) throw new Error(`${JSON.stringify(command)} was refused: ${outcome.refusal.message}`);
  return outcome.match;
}

/** Plays random commands until the match is over, or for so many decisions. */
export function playOn(match: Match, decisions = 20_000): Match {
  const dice = seededDice('play on');
  for (let left = decisions; left > 0 && match.state.phase !== 'over'; left--) {
    const decision = pendingDecision(match)!;
    match = give(match, brawlerCommand(match, decision.side, optionsFor(match, decision), dice));
  }
  return match;
}
