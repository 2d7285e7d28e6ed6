import { seededDice } from '../../../engine/core/dice';
import type { Side } from '../../../engine/core/sides';
import { SQUARE_COUNT } from '../../../engine/core/square';
import type { Command } from '../../../engine/tandem/model/commands';
import type { ReadyCrew } from '../../../engine/tandem/pack/crewPlan';
import type { Pack } from '../../../engine/tandem/pack/pack';
import type { Tandem } from '../../../engine/tandem/types';
import { type Contender, contenderAt, mapOf, packOf, pairOf } from '../../../sim/batch';
import type { Trials } from '../../../sim/trials';
import { dealCrews } from '../bots/deal';
import type { BotName } from '../bots/names';
import { tandem } from '../files/game';
import { type Batch, batchSchema, contenderNames, crewsIn } from './batch';
import { contestOf } from './contest';
import { summaryCsv } from './csv';
import { figures } from './figures';
import { measure } from './measures';
import { blankOutcome, type GameOutcome } from './outcome';
import { Scorer } from './scorer';
import { type BatchSummary, summaryOf } from './summary';
import { summaryText } from './text';

/** The crews and the GM of a career never change seats. */
const seated = ({ mode }: Batch, game: number, side: Side): Contender =>
  mode === 'duel' ? contenderAt(game, side) : side;

/**
 * A roster goes with its contender from seat to seat. When both sides are dealt, the crews stay with the seat, so that
 * each bot plays each deal once and the luck of it cancels.
 */
function crewsOf(batch: Batch, pack: Pack, game: number, side: Side): ReadyCrew[] {
  const { mode, rosters, seed, level } = batch;
  const roster = rosters[seated(batch, game, side)];
  if (roster) return roster.crews;
  const deal = mode === 'duel' ? `pair ${pairOf(game)}/crews ${rosters.some(Boolean) ? 0 : side}` : `career ${game}`;
  return dealCrews(pack, level, crewsIn(batch, pack), seededDice(`${seed}/${deal}`), { mode });
}

function beginning(batch: Batch, pack: Pack, game: number): Command {
  const player = (side: Side): { name: string } => ({ name: contenderNames(batch)[seated(batch, game, side)] });
  const players: [{ name: string }, { name: string }] = [player(0), player(1)];
  const first = crewsOf(batch, pack, game, 0);
  if (batch.mode === 'career') return { type: 'beginCareer', players, crews: batch.crews, dealt: first };
  const dealt: [ReadyCrew[], ReadyCrew[]] = [first, crewsOf(batch, pack, game, 1)];
  return { type: 'beginDuel', players, map: mapOf(batch, game), level: batch.level, duels: 1, dealt };
}

export const tandemTrials: Trials<Tandem, Batch, GameOutcome, BatchSummary> = {
  game: tandem,
  batchSchema,
  figures,
  cells: SQUARE_COUNT,
  contenderAt: seated,
  begin(batch, pack, game) {
    const bot = (side: Side): BotName => batch.bots[seated(batch, game, side)].name;
    return { ...contestOf(pack, bot(0), bot(1)), command: beginning(batch, pack, game) };
  },
  saveKey: ({ mode, maps, level, crews, rosters, bots }) => [mode, maps, level, crews, rosters, bots],
  observe(batch, blank) {
    const outcome = blankOutcome(blank);
    const scorer = new Scorer(outcome, packOf(batch, blank.edition), (side) => seated(batch, blank.game, side));
    return { outcome, heard: (_, events) => events.forEach((event) => scorer.hear(event)) };
  },
  score: ({ score }) => score,
  measure,
  summary: summaryOf,
  text: summaryText,
  csv: summaryCsv,
};
