import { anyOf, seededDice } from '../../../../src/engine/core/dice';
import { capitalise } from '../../../../src/engine/core/text';
import { grouped } from '../../../../src/sim/arithmetic';
import type { Command, CommandOf } from '../../../../src/engine/tandem/model/commands';
import type { Pack } from '../../../../src/engine/tandem/pack/pack';
import type { Tandem } from '../../../../src/engine/tandem/types';
import { dealCrews } from '../../../../src/games/tandem/bots/deal';
import { tandem } from '../../../../src/games/tandem/files/game';
import { eventsOf, type Match } from '../../../../src/saves/match';
import { matchPlayer } from '../../../support/savedGames';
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

/** Each kind of answer is as likely as any other, so that rare Actions come up. */
export const { give, playOn, played } = matchPlayer(tandem, PACK, (options, dice) => {
  const kinds = grouped(options, ({ type }) => type);
  const attacks = dice.roll(2, 'choice') === 1 && kinds.get('attack');
  return anyOf(attacks || anyOf([...kinds.values()], dice), dice);
});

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
