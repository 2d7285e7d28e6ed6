import { seededDice } from '../../src/engine/core/dice';
import { pendingDecision } from '../../src/engine/tandem/flow/decision';
import { botAnswer } from '../../src/games/tandem/bots/bots';
import { dealCrews } from '../../src/games/tandem/bots/deal';
import { tandem } from '../../src/games/tandem/files/game';
import { standardPack } from '../../src/games/tandem/files/standardPack';
import { newMatch, submit } from '../../src/saves/match';
import { PLAYERS } from './tandemGame';

function begun(pack: any, command: any, seed: string, seats: any) {
  const { match } = newMatch(tandem, pack, command, { id: seed, seed, begunAt: '2026-01-01T00:00:00.000Z' }) as any;
  return seats ? { ...match, save: { ...match.save, seats } } : match;
}

/** A duel of dealt crews, at its deployment. */
export function dealtDuel({ seed = 'duel', level = 0, pack = standardPack, seats = undefined as any, duels = 1 } = {}) {
  const crews = dealCrews(pack, level, 4, seededDice(seed));
  const map = pack.maps.find(({ use }) => use === 'duel')!.id;
  const dealt = [crews.slice(0, 2), crews.slice(2)];
  return begun(pack, { type: 'beginDuel', players: PLAYERS, map, level, duels, dealt }, seed, seats);
}

/** A career of dealt crews, at its first deployment. */
export function dealtCareer({ seed = 'career', crews = 2, pack = standardPack, seats = undefined as any } = {}) {
  const dealt = dealCrews(pack, 0, crews, seededDice(seed), { mode: 'career' });
  return begun(pack, { type: 'beginCareer', players: PLAYERS, crews, dealt }, seed, seats);
}

/** The match once bots have played it up to the first decision that is wanted, or null if it ends before. */
export function playedTo(start: any, wanted: (decision: any, match: any, command: any) => unknown, bot = 'veteran') {
  let match = start;
  for (let decision; (decision = pendingDecision(match));) {
    const command = botAnswer(bot as any, match, decision, seededDice(`${match.state.decisions}`));
    if (wanted(decision, match, command)) return match;
    match = (submit(match, match.state.decisions, command) as any).match;
  }
  return null;
}

/** The first match, seed by seed, that comes to such a decision. */
export function firstWith(deal: (seed: string) => any, wanted: Parameters<typeof playedTo>[1], bot?: string) {
  for (let seed = 0; seed < 200; seed++) {
    const found = playedTo(deal(String(seed)), wanted, bot);
    if (found) return found;
  }
  throw new Error('no seed leads there');
}
