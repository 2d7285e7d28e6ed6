import { without } from '../../saves/sheets/nesting';
import type { Change } from '../changes';
import { type Heat, HEAT_LAYERS } from '../heat';
import type { Subject } from '../standings';
import type { BaseResults, Judged, SummaryOf } from '../summary';
import type { BaseSummary } from '../trials';
import { csvOf, type Line } from './csv';
import type { ReportCell } from './table';

const FIELDS = ['rules', 'table', 'id', 'row', 'figure', 'value'];
const NOT_FIGURES = ['pack', 'headline', 'against', 'comparison'];

/** A line for each plain value of `figures`. */
export function linesOf(table: string, { id, name, ...figures }: Partial<Subject>): Line[] {
  return Object.entries<unknown>(figures).flatMap(([figure, found]) => {
    const value = typeof found === 'boolean' ? Number(found) : (found as ReportCell | object);
    return value !== null && typeof value === 'object' ? [] : [{ table, id, row: name, figure, value }];
  });
}

/** A game's part in the CSV of its results under one pack. */
interface CsvWords<Results> {
  /** The rows of each table, beside `batch`, `aims` and `figures`. */
  tables(results: Results): Record<string, object[]>;
  /** For the heat maps of a game that has `maps`. */
  cellName?(cell: number): string;
}

type Mapped = BaseResults & { maps?: (Subject & Heat)[] };

function resultLines<Results extends Mapped>(results: Judged<Results>, words: CsvWords<Results>): Line[] {
  const heat = (results.maps ?? []).flatMap((map) =>
    HEAT_LAYERS.flatMap((table) =>
      map[table].flatMap((value, cell) =>
        value > 0 ? [{ table, id: map.id, row: map.name, figure: words.cellName?.(cell), value }] : [],
      ),
    ),
  );
  const aims = results.aims.map(({ outside, ...aim }) => ({
    ...aim,
    ...(outside.length > 0 && { outside: outside.join('; ') }),
  }));
  const batch = Object.fromEntries(Object.entries(results).filter(([key]) => !NOT_FIGURES.includes(key)));
  const tables = Object.entries<object[]>({ batch: [batch], ...words.tables(results), aims, figures: results.figures });
  const figures = tables.flatMap(([table, rows]) => rows.flatMap((row) => linesOf(table, row)));
  return [...figures, ...heat].map((line) => ({ ...line, rules: results.pack }));
}

/** One figure to a line, ready for a pivot table: a game's `results`, then what changed and what failed. */
export function resultsCsv(summary: BaseSummary, results: Line[], changes: Change[] = []): string {
  const { pack, against, failures } = summary;
  return csvOf(FIELDS, [
    ...results,
    ...changes.flatMap((change) =>
      linesOf(`change ${change.table}`, without(change, 'table', 'figure', 'title', 'kind', 'minor')),
    ),
    ...failures.map(({ game, edition, message }) => ({
      rules: edition === 0 ? pack : against?.pack,
      table: 'failures',
      id: game,
      figure: 'message',
      value: message,
    })),
  ]);
}

/** The same, for a game whose results have aims. */
export function wholeCsv<Results extends Mapped>(summary: SummaryOf<Results>, words: CsvWords<Results>): string {
  const { against, comparison } = summary;
  const results = [summary, ...(against ? [against] : [])].flatMap((each) => resultLines<Results>(each, words));
  return resultsCsv(summary, results, comparison?.changes);
}
