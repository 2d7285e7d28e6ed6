import { HEX_COUNT } from '../../../engine/core/hex';
import type { Player } from '../../../engine/ironsprue/model/terms';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import { mapOf } from '../../../sim/batch';
import type { Trials } from '../../../sim/trials';
import { ironsprue } from '../files/game';
import { type Batch, batchSchema, rostersIn } from './batch';
import { contestOf } from './contest';
import { summaryCsv } from './csv';
import { type LineUp, lineUpOf } from './lineUp';
import { figures } from './figures';
import { measure } from './measures';
import { blankOutcome, type GameOutcome, scorer } from './outcome';
import { type BatchSummary, summaryOf } from './summary';
import { summaryText } from './text';

const playerOf = ({ name, roster }: LineUp): Player => ({ name, roster });

export const ironsprueTrials: Trials<Ironsprue, Batch, GameOutcome, BatchSummary> = {
  game: ironsprue,
  batchSchema,
  figures,
  cells: HEX_COUNT,
  begin(batch, pack, game) {
    const [first, second] = [lineUpOf(batch, pack, game, 0), lineUpOf(batch, pack, game, 1)];
    const players: [Player, Player] = [playerOf(first), playerOf(second)];
    const command = { type: 'beginMatch' as const, players, length: 1 as const, pool: [mapOf(batch, game)] };
    return { ...contestOf(pack, first, second), command };
  },
  saveKey: (batch, game) => [rostersIn(batch, game), batch.bots, batch.teams, mapOf(batch, game)],
  observe(batch, blank) {
    const outcome = blankOutcome(blank, mapOf(batch, blank.game));
    return { outcome, heard: scorer(outcome) };
  },
  score: ({ score }) => score,
  measure,
  summary: summaryOf,
  text: summaryText,
  csv: summaryCsv,
};
