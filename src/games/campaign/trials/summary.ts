import type { Pack } from '../../../engine/campaign/pack/pack';
import type { Edits } from '../../../sim/changes';
import { summarise, type SummaryOf } from '../../../sim/summary';
import { FOUGHT, foughtRow, table, wholeText } from '../../../sim/tables/results';
import { wholeCsv } from '../../../sim/tables/resultsCsv';
import type { Tally } from '../../../sim/tally';
import type { BotName } from '../bots/names';
import { packChanges } from '../words/pack/packChanges';
import { type Batch, operationsOf } from './batch';
import { figures } from './figures';
import { type Results, resultsOf } from './results';

export type BatchSummary = SummaryOf<Results> & Pick<Batch, 'operation' | 'seed'> & { bots: BotName[] };

const editsOf = (batch: Batch, after: Pack): Edits => ({
  all: packChanges(batch.pack, after),
  isTried: ({ item }) => item?.list !== 'operations' || item.id === batch.operation,
});

export function summaryOf(batch: Batch, tally: Tally): BatchSummary {
  const { operation, seed, bots } = batch;
  return {
    operation,
    seed,
    bots: bots.map(({ name }) => name),
    ...summarise({ figures, resultsOf, editsOf }, batch, tally),
  };
}

export const operationName = (batch: Batch): string => operationsOf(batch.pack, batch)[0]?.name ?? batch.operation;

export const summaryText = (batch: Batch, summary: BatchSummary): string =>
  wholeText<Batch, Results>(batch, summary, {
    figures,
    setting: `Seed ${summary.seed}: ${operationName(batch)}, played by ${summary.bots.join(' against ')} as the enemy.`,
    resultLines: ({ missions, battles, unreached }) => [
      ...table('Mission', FOUGHT, missions.map(foughtRow)),
      ...table('Battle', FOUGHT, battles.map(foughtRow)),
      ...(unreached.length > 0 ? ['', `Never reached: ${unreached.map(({ name }) => name).join('; ')}.`] : []),
    ],
    listed: ['overall'],
    alwaysCompared: ['overall', 'endings', 'battles'],
    untriedHint: 'See --operation.',
    footnote: 'A game is a whole operation, which the company wins if it wins the last mission.',
  });

export const summaryCsv = (summary: BatchSummary): string =>
  wholeCsv<Results>(summary, { tables: ({ missions, battles }) => ({ missions, battles }) });
