import type { ChangeOf } from '../changes';
import type { Subject } from '../standings';
import type { BaseSummary } from '../trials';
import { csvOf, type Line } from './csv';
import type { ReportCell } from './table';

const FIELDS = ['rules', 'table', 'id', 'row', 'figure', 'value'];

/** A line for each plain value of `figures`. */
export function linesOf(table: string, { id, name, ...figures }: Partial<Subject>): Line[] {
  return Object.entries<unknown>(figures).flatMap(([figure, found]) => {
    const value = typeof found === 'boolean' ? Number(found) : (found as ReportCell | object);
    return value !== null && typeof value === 'object' ? [] : [{ table, id, row: name, figure, value }];
  });
}

/** One figure to a line, ready for a pivot table: a game's `results`, then what changed and what failed. */
export function resultsCsv(summary: BaseSummary, results: Line[], changes: ChangeOf[] = []): string {
  const { pack, against, failures } = summary;
  return csvOf(FIELDS, [
    ...results,
    ...changes.flatMap(({ table, ...change }) => linesOf(`change ${table}`, change)),
    ...failures.map(({ game, edition, message }) => ({
      rules: edition === 0 ? pack : against?.pack,
      table: 'failures',
      id: game,
      figure: 'message',
      value: message,
    })),
  ]);
}
