import { anyOf, seededDice } from '../../../../src/engine/core/dice';
import { capitalise } from '../../../../src/engine/core/text';
import { grouped } from '../../../../src/sim/arithmetic';
import type { Command, CommandOf } from '../../../../src/engine/tandem/model/commands';
import type { Pack } from '../../../../src/engine/tandem/pack/pack';
import type { Tandem } from '../../../../src/engine/tandem/types';
import { dealCrews } from '../../../../src/games/tandem/bots/deal';
import { tandem } from '../../../../src/games/tandem/files/game';
import { eventsOf, type Match, newMatch, submit } from '../../../../src/saves/match';
import { tandemSamplePack } from '../../../support/tandemSamplePack';

const { enemies, missions } = tandemSamplePack;

/** Frozen and cramped, with names as a player would see them and a career of five missions. */
const PACK: Pack = {
  ...tandemSamplePack,
  enemies: enemies.map((enemy) => ({ ...enemy, name: capitalise(enemy.name) })),
  missions: ['Alpha', 'Beta', 'Gamma', 'Delta', 'Omega'].map((name, place) => ({
    ...missions[place % 2],
    id: name,
    name,
    battles: missions[place % 2].battles.map((battle) => ({ ...battle, name: capitalise(battle.name) })),
  })),
};

const players: [{ name: string }, { name: string }] = [{ name: 'Red' }, { name: 'Blue' }];

export const duel = (level = 4, duels: 1 | 2 = 1): CommandOf<'beginDuel'> => ({
  type: 'beginDuel',
  players,
  map: 'pit',
  level,
  duels,
  dealt: [null, null],
});

export const CAREER: Command = { type: 'beginCareer', players, crews: 3, dealt: null };

export function give(match: Match<Tandem>, command: Command, thinkingMs = 3000): Match<Tandem> {
  const outcome = submit(match, match.state.decisions, command, { thinkingMs });
  if (outcome.refusal) throw new Error(outcome.refusal.message);
  return outcome.match;
}

/** Each kind of answer is as likely as any other, so that rare Actions come up. */
export function playOn(match: Match<Tandem>, seed: string, most = Infinity): Match<Tandem> {
  const dice = seededDice(`choices ${seed}`);
  for (let made = 0; made < most; made++) {
    const decision = tandem.rules.pending(match);
    if (!decision) break;
    const kinds = grouped(tandem.rules.options(match, decision), ({ type }) => type);
    const attacks = dice.roll(2, 'choice') === 1 && kinds.get('attack');
    match = give(match, anyOf(attacks || anyOf([...kinds.values()], dice), dice));
  }
  return match;
}

export function played(begin: Command, seed: string, most = Infinity): Match<Tandem> {
  const outcome = newMatch(tandem, PACK, begin, { id: seed, seed, begunAt: '2030-01-01T00:00:00Z' });
  if (outcome.refusal) throw new Error(outcome.refusal.message);
  return playOn(outcome.match, seed, most);
}

export const seenIn = ({ save }: Match<Tandem>) =>
  eventsOf(save.record).map((event) => tandem.rules.eventSeenBy(event, null));

/** A duel at the top level whose crews have every custom module. */
export function fullDuel(seed: string, duels: 1 | 2 = 1): Command {
  const customs = PACK.modules.filter(({ custom }) => custom);
  const crews = dealCrews(PACK, 4, 4, seededDice(seed)).map((crew, place) => ({
    ...crew,
    custom: customs[place % customs.length].id,
  }));
  return { ...duel(4, duels), dealt: [crews.slice(0, 2), crews.slice(2)] };
}

/** Six duels, a match and a career, all played at random to their ends. */
export const assorted = (): Match<Tandem>[] => [
  ...['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => played(fullDuel(seed), seed)),
  played(duel(0, 2), 'match'),
  played(CAREER, 'career'),
];
