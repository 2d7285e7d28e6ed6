import { present } from '../../../engine/core/inconsistency';
import type { PackFormat } from '../../../saves/packs/format';
import type { BasePack } from '../../../saves/packs/values';
import type { BatchOf } from '../../batch';
import type { Subject } from '../../standings';
import type { Duels } from '../duels';
import { type Assignment, withValues } from './settings';

/** Who plays when a number is tried, such as the kits or random builds. */
export interface Matchup<Batch = object> extends Subject {
  /** How its batch differs from the usual duels. */
  setup: Partial<Batch>;
  /** Roughly what one game takes of a core. */
  seconds: number;
}

/** What sweeping and tuning need of a game. */
export interface Tunable {
  format: PackFormat;
  duels: Duels;
  /** The first is played unless another is asked for. */
  matchups: readonly Matchup[];
  /** Some words that find a setting, to show how. */
  sampleSearch: string;
  /** The names of the ready-made mechs that have an item. */
  carriers?(pack: BasePack, list: string, id: string): string[];
}

/** What both a sweep and a tune are asked. */
export interface Varying extends Pick<BatchOf, 'pack' | 'games' | 'seed'> {
  /** By its ID. */
  matchup: string;
}

export const matchupOf = ({ matchups }: Tunable, id: string | null): Matchup =>
  present(matchups.find((each) => each.id === id) ?? matchups[0], 'matchup');

/** The maps are those of the pack as it is, so that every value plays the same ones. */
export function batchWith(game: Tunable, asked: Varying, assignments: readonly Assignment[] = []): BatchOf {
  const { pack, games, seed, matchup } = asked;
  const usual = game.duels.usual({ pack, games, seed });
  return { ...usual, ...matchupOf(game, matchup).setup, pack: withValues(pack, assignments) };
}
