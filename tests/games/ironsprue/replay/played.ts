import { ironsprue } from '../../../../src/games/ironsprue/files/game';
import { brawlerCommand } from '../../../../src/games/ironsprue/trials/brawler';
import { seededDice } from '../../../../src/engine/core/dice';
import { pendingDecision } from '../../../../src/engine/ironsprue/flow/decision';
import { optionsFor } from '../../../../src/engine/ironsprue/flow/options';
import { type Match, newMatch, submit } from '../../../../src/saves/match';
import { samplePack } from '../../../support/samplePack';

/** Plays on with brawlers, whose choices depend only on `style` and the game. */
export function playedOn(from: Match, style = 'brawl', decisions = Infinity): Match {
  const choices = seededDice(style);
  let match = from;
  while (match.state.phase !== 'over' && match.state.decisions < decisions) {
    const decision = pendingDecision(match)!;
    const command = brawlerCommand(match, decision.side, optionsFor(match, decision), choices);
    const outcome = submit(match, match.state.decisions, command);
    if (outcome.refusal) throw new Error(outcome.refusal.message);
    match = outcome.match;
  }
  return match;
}

export function begun(seed: string, length: 1 | 3 = 1, pack = samplePack): Match {
  const seat = (name: string) => ({ name, roster: pack.kits });
  const outcome = newMatch(
    ironsprue,
    pack,
    { type: 'beginMatch', players: [seat('Ember'), seat('Cobalt')], length, pool: ['quarry', 'foundry', 'causeway'] },
    { id: seed, seed, begunAt: '2030-01-01T00:00:00Z' },
  );
  if (outcome.refusal) throw new Error(outcome.refusal.message);
  return outcome.match;
}
