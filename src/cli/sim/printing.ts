import { type Command, Option } from 'commander';
import { counted } from '../../saves/words';
import type { BatchOf } from '../../sim/batch';
import { failedIn } from '../../sim/standings';
import type { BaseSummary, Trials } from '../../sim/trials';
import { asJson } from '../terminal';

export interface Form {
  json?: true;
  csv?: true;
}

export const withForms = (command: Command): Command =>
  command
    .addOption(new Option('--csv', 'print the result as CSV').conflicts('json'))
    .option('--json', 'print the result as JSON');

export function printed(trials: Trials, batch: BatchOf, summary: BaseSummary, { json, csv }: Form): string {
  if (json) return asJson(summary);
  return csv ? trials.csv(summary) : trials.text(batch, summary);
}

export const CSV_SHARD = 'A shard printed as CSV cannot be merged. For that, leave out --csv.\n';

/** In a sentence, or null if every game was finished. */
export function failuresIn(summary: BaseSummary): string | null {
  const [all, unfinished] = [summary.games + (summary.against?.games ?? 0), failedIn(summary)];
  return unfinished === 0 ? null : `${unfinished} of ${counted(all, 'game')} failed.`;
}
