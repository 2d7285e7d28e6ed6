import Papa from 'papaparse';
import type { Group, Report } from '../../games/ironsprue/words/playtests/report';
import type { Cell } from './table';

const FIELDS = ['rules', 'players', 'table', 'row', 'figure', 'value', 'games', 'file', 'game', 'round', 'event'];
export type Line = Partial<Record<string, Cell>>;

/** What a spreadsheet may take for a formula, even behind spaces or in full width. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

const harmless = (cell: Cell | undefined): Cell =>
  typeof cell === 'string' ? cell.replace(/\r\n?/g, '\n').replace(/(?!\n)\p{Cc}/gu, ' ') : (cell ?? null);

function linesOf({ rules, company, differences, tables, notes, games, finished }: Group): Line[] {
  const figures = tables.flatMap(({ id, rows }) =>
    rows.flatMap(({ name, games, ...cells }) =>
      Object.entries(cells).map(([figure, value]) => ({ table: id, row: name, figure, value, games })),
    ),
  );
  return [
    { table: 'counted', figure: 'finished', value: finished, games },
    ...differences.map((value) => ({ table: 'rules', figure: 'differenceFromRules1', value })),
    ...figures,
    ...notes.map(({ text, players, ...place }) => ({
      table: 'notes',
      row: players,
      figure: 'note',
      value: text,
      ...place,
    })),
  ].map((line) => ({ ...line, rules, players: company }));
}

/** Text is quoted and never a formula; numbers are bare. */
export function csvOf(fields: readonly string[], lines: readonly Line[]): string {
  const data = lines.map((line) => fields.map((field) => harmless(line[field])));
  const quotes = (value: unknown): boolean => typeof value === 'string';
  return `${fields.join()}\n${Papa.unparse(data, { quotes, escapeFormulae: FORMULA, newline: '\n' })}\n`;
}

/** One figure or note to a line, ready for a pivot table. */
export function reportCsv({ groups, leftOut: { duplicates, branches, refused } }: Report): string {
  const lines: Line[] = [
    ...groups.flatMap(linesOf),
    { table: 'leftOut', figure: 'duplicates', value: duplicates },
    { table: 'leftOut', figure: 'branches', value: branches },
    ...refused.map(({ file, reason }) => ({ table: 'leftOut', figure: 'refused', value: reason, file })),
  ];
  return csvOf(FIELDS, lines);
}
