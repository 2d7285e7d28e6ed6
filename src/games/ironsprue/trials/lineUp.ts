import type { Bot } from '../bots/names';
import { TRIOS } from '../../../engine/ironsprue/build/legality';
import { seededDice } from '../../../engine/core/dice';
import type { Side } from '../../../engine/core/sides';
import type { Build } from '../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { randomRoster } from './randomRoster';
import { type Batch, contenderNames, rostersIn, teamsOf } from './batch';
import { contenderAt, pairOf } from '../../../sim/batch';

export interface LineUp {
  name: string;
  bot: Bot;
  roster: Build[];
  /** Null if the bot picks. */
  team: number[] | null;
}

/**
 * A contender's own roster goes with it from seat to seat. Kits and random builds stay with the seat, so that each
 * bot plays each team once and the luck of the draw cancels.
 */
export function lineUpOf(batch: Batch, pack: Pack, game: number, side: Side): LineUp {
  const rosters = rostersIn(batch, game);
  const contender = contenderAt(game, side);
  const shared = typeof rosters === 'string';
  // To test one build, both sides draw the same team-mates, so that it is all that differs.
  const stream = shared ? side : rosters[contender].always === undefined ? contender : 0;
  const dice = seededDice(`${batch.seed}/pair ${pairOf(game)}/mechs ${stream}`);
  // Every trio gets a lot, legal or not, so that two packs draw the same team wherever both allow it.
  const lots = TRIOS.map(() => dice.roll(2 ** 30, 'choice'));
  const lotOf = (team: number[]): number => lots[TRIOS.indexOf(team)] ?? 0;
  const entrant = shared ? { mechs: rosters === 'kits' ? pack.kits : randomRoster(pack, dice) } : rosters[contender];
  const [drawn] = batch.teams === 'bots' ? [] : teamsOf(pack, entrant).sort((a, b) => lotOf(a) - lotOf(b));
  const name = contenderNames(batch)[contender];
  return { name, bot: batch.bots[contender], roster: entrant.mechs, team: drawn ?? null };
}
