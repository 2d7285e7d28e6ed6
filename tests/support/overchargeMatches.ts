import { seededDice } from '../../src/engine/core/dice';
import { pendingDecision } from '../../src/engine/overcharge/flow/decision';
import { botAnswer } from '../../src/games/overcharge/bots/bots';
import { overcharge } from '../../src/games/overcharge/files/game';
import { standardPack } from '../../src/games/overcharge/files/standardPack';
import { newMatch, submit } from '../../src/saves/match';

const players = [{ name: 'Ember' }, { name: 'Cobalt' }];

function begun(pack: any, command: any, { seed = 'match', seats = undefined as any }) {
  const { match } = newMatch(overcharge, pack, command, { id: seed, seed, begunAt: '2026-01-01T00:00:00.000Z' }) as any;
  return { ...match, save: { ...match.save, seats: seats ?? match.save.seats } };
}

/** A duel of two ready-made squads, at the choice of ends. */
export function readyDuel({ pack = standardPack, squads = [0, 1], duels = 1, ...rest }: any = {}) {
  const map = pack.maps.find(({ use }) => use === 'duel').id;
  return begun(
    pack,
    { type: 'beginDuel', players, map, duels, squads: squads.map((squad) => pack.squads[squad].builds) },
    rest,
  );
}

/** A sortie of a ready-made squad, at its first deployment. */
export const readySortie = ({ pack = standardPack, squad = 0, battles = null, ...rest }: any = {}) =>
  begun(pack, { type: 'beginSortie', players, squad: pack.squads[squad].builds, battles }, rest);

export const botCommand = (match: any, bot: any = 'veteran') =>
  botAnswer(bot, match, pendingDecision(match)!, seededDice(`${match.state.decisions}`));

/** The match once bots have played it up to the first command that is wanted, or to its end. */
export function playedUntil(match: any, wanted: (command: any, match: any) => unknown) {
  while (pendingDecision(match)) {
    const command = botCommand(match);
    if (wanted(command, match)) break;
    match = (submit(match, match.state.decisions, command) as any).match;
  }
  return match;
}
