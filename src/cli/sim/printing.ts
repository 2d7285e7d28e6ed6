import { type Command, Option } from 'commander';
import { counted } from '../../report/words';
import type { Batch } from '../../sim/batch/batch';
import { summaryCsv } from '../../sim/batch/csv';
import type { Summary } from '../../sim/batch/summary';
import { summaryText } from '../../sim/batch/text';
import { asJson } from '../terminal';

export interface Form {
  json?: true;
  csv?: true;
}

export const withForms = (command: Command): Command =>
  command
    .addOption(new Option('--csv', 'print the result as CSV').conflicts('json'))
    .option('--json', 'print the result as JSON');

export function printed(batch: Batch, summary: Summary, { json, csv }: Form): string {
  if (json) return asJson(summary);
  return csv ? summaryCsv(summary) : summaryText(batch, summary);
}

/** In a sentence, or null if every game was finished. */
export function failuresIn({ games, failed, against }: Summary): string | null {
  const [all, unfinished] = [games + (against?.games ?? 0), failed + (against?.failed ?? 0)];
  return unfinished === 0 ? null : `${unfinished} of ${counted(all, 'game')} failed.`;
}
