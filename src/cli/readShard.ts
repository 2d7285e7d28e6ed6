import { BadFile, shortened } from '../saves/badFile';
import { gameFor } from '../saves/systems';
import { type BatchShard, openShard, readBatchShard } from '../sim/shard';
import type { FixedStudy } from '../sim/studies/fixed';
import { readStudyShard, type StudyShard } from '../sim/studies/studyShard';
import { sweepOf } from '../sim/studies/sweep/sweep';
import { tournamentOf } from '../sim/studies/tournament/tournament';
import type { DuelGame } from './cliGame';
import { CLI_GAMES, duelGameFor } from './games';

/** Those that can be split. */
const studiesOf = (game: DuelGame): FixedStudy[] => [tournamentOf(game.duels), sweepOf(game.tunable)];

/** Reads a shard of a batch or a study, of any game. Throws `BadFile`. */
export function readShard(file: Uint8Array): BatchShard | StudyShard {
  const opened = openShard(file);
  if (opened.study === undefined) return readBatchShard(gameFor(CLI_GAMES, opened).trials, opened);
  const game = duelGameFor(opened);
  const study = studiesOf(game).find(({ kind }) => kind === opened.study);
  if (study) return readStudyShard(game.trials, study, opened);
  throw new BadFile(`This is a shard of ${shortened(JSON.stringify(opened.study))}, which this version cannot merge.`);
}
