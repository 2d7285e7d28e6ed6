import { capitalise } from '../../../../src/engine/core/text';
import type { Command } from '../../../../src/engine/overcharge/model/commands';
import type { GameEvent } from '../../../../src/engine/overcharge/model/events';
import type { Pack } from '../../../../src/engine/overcharge/pack/pack';
import type { Overcharge } from '../../../../src/engine/overcharge/types';
import { overcharge } from '../../../../src/games/overcharge/files/game';
import type { Match } from '../../../../src/saves/match';
import { anyOption, overchargeSamplePack } from '../../../support/overchargeSamplePack';
import { matchPlayer } from '../../../support/savedGames';
import { PLAYERS as players } from '../../../support/scriptedGame';

const named = <T extends { name: string }>(items: T[]) =>
  items.map((item) => ({ ...item, name: capitalise(item.name) }));

/** Frozen and cramped, with names as a player would see them. */
export const PACK: Pack = {
  ...overchargeSamplePack,
  enemies: named(overchargeSamplePack.enemies),
  battles: named(overchargeSamplePack.battles),
};

const squad = (place: number) => PACK.squads[place % PACK.squads.length].builds;

export const duel = (first = 0, second = first + 1, duels: 1 | 2 = 1): Command => ({
  type: 'beginDuel',
  players,
  map: 'yard',
  duels,
  squads: [squad(first), squad(second)],
});

export const sortie = (...battles: string[]): Command => ({ type: 'beginSortie', players, squad: squad(0), battles });

export const { give, playOn, played } = matchPlayer(overcharge, PACK, anyOption);

/** Four duels, a match between twin squads and two sorties, all played at random to their ends. */
export const assorted = (): Match<Overcharge>[] => [
  ...[0, 1, 2, 3].map((place) => played(duel(place), `duel ${place}`)),
  played(duel(2, 2, 2), 'match'),
  played(sortie('hold', 'rescue'), 'first sortie'),
  played(sortie('sabotage', 'escape'), 'second sortie'),
];

export const eventsLike = <T extends GameEvent['type']>({ save }: Match<Overcharge>, type: T) =>
  save.record
    .flatMap(({ events }) => events)
    .filter((event): event is Extract<GameEvent, { type: T }> => event.type === type);
