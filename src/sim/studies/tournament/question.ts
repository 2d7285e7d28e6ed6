import { z } from 'zod';
import { present } from '../../../engine/core/inconsistency';
import { namesApart } from '../../../saves/namesakes';
import { type BatchOf, MOST_GAMES } from '../../batch';
import type { AnyRoster, Duels } from '../duels';
import { type Pairing, pairingsOf } from './pairings';

export const MOST_ROSTERS = 32;

/** Every two of the rosters play `games` games, with one bot on both sides. */
export interface TournamentQuestion extends Pick<BatchOf, 'pack' | 'games' | 'seed'> {
  /** No two have one name. */
  rosters: AnyRoster[];
  bot: string;
}

export const questionSchemaOf = ({ trials, botNames }: Duels): z.ZodType<TournamentQuestion> =>
  z.object({
    pack: trials.game.rules.schemas.pack,
    rosters: z
      .array(z.looseObject({ name: z.string() }))
      .min(2)
      .max(MOST_ROSTERS),
    bot: z.enum(botNames),
    games: z.int().min(1).max(MOST_GAMES),
    seed: z.string(),
  });

/** Rosters that share a name get their hints after it, or numbers. */
export function namedApart(rosters: readonly AnyRoster[], hints?: readonly string[]): AnyRoster[] {
  const names = namesApart(
    rosters.map(({ name }) => name),
    hints,
  );
  return rosters.map((roster, at) => ({ ...roster, name: names[at] ?? roster.name }));
}

/** The games of one cell, which are those that `sim` plays for the two rosters on this seed. */
export function batchOfPairing(duels: Duels, question: TournamentQuestion, [first, second]: Pairing): BatchOf {
  const { pack, rosters, bot, games, seed } = question;
  const at = (place: number): AnyRoster => present(rosters[place], 'roster');
  return duels.between({ pack, games, seed, bots: [{ name: bot }, { name: bot }] }, at(first), at(second));
}

/** Every reason that it cannot be played, a sentence each. */
export function tournamentFaults(duels: Duels, question: TournamentQuestion): string[] {
  const { pack, rosters } = question;
  if (rosters.length < 2 || rosters.length > MOST_ROSTERS) return [`A tournament takes 2 to ${MOST_ROSTERS} rosters.`];
  const illegal = rosters.flatMap((roster) =>
    duels.rosterFaults(pack, roster).map((fault) => `${roster.name} is not legal under ${pack.name}. ${fault}`),
  );
  if (illegal.length > 0) return illegal;
  // Legal rosters may still not suit each other, as at another's level.
  const batches = pairingsOf(rosters.length).map((pairing) => batchOfPairing(duels, question, pairing));
  return [...new Set(batches.flatMap((batch) => duels.batchFaults(batch)))];
}
