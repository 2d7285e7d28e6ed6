import { type Command, Option } from 'commander';
import { counted } from '../../saves/words';
import type { Batch } from '../../sim/batch';
import { summaryCsv } from '../../games/ironsprue/trials/csv';
import type { Summary } from '../../games/ironsprue/trials/summary';
import { summaryText } from '../../games/ironsprue/trials/text';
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
