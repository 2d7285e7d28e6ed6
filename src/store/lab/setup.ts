import type { BasePack } from '../../saves/packs/values';
import type { Named } from '../rosters/shelf';

// Apart from `form.ts`, so that a game's Home need not load the Lab.

/** What every game's form holds. With a null `pack` or `maps`, it follows the chosen pack. */
export interface SetupOf<P = BasePack, Mode = string, Bot = string, Entrant = Named> {
  kind: 'balance' | 'rosters' | 'packs';
  mode: Mode;
  pack: P | null;
  before: P;
  rosters: [Entrant | null, Entrant | null];
  bots: [Bot, Bot];
  maps: string[] | null;
  games: string;
  seed: string;
}

export const usualSetup = <P>(standard: P, games: string): SetupOf<P, 'duel', 'veteran', never> => ({
  kind: 'balance',
  mode: 'duel',
  pack: null,
  before: standard,
  rosters: [null, null],
  bots: ['veteran', 'veteran'],
  maps: null,
  games,
  seed: '1',
});
