import { csvOf, type Line } from '../tables/csv';
import type { Report, ReportGroup } from './report';

const FIELDS = ['rules', 'players', 'table', 'row', 'figure', 'value', 'games', 'file', 'game', 'round', 'event'];

function linesOf({ rules, company, differences, tables, notes, games, finished }: ReportGroup): Line[] {
  const figures = tables.flatMap(({ id, rows }) =>
    rows.flatMap(({ name, games, ...cells }) =>
      Object.entries(cells).map(([figure, value]) => ({ table: id, row: name, figure, value, games })),
    ),
  );
  const noted = notes.map(({ text, players, ...place }) => ({ row: players, value: text, ...place }));
  return [
    { table: 'counted', figure: 'finished', value: finished, games },
    ...differences.map((value) => ({ table: 'rules', figure: 'differenceFromRules1', value })),
    ...figures,
    ...noted.map((note) => ({ table: 'notes', figure: 'note', ...note })),
  ].map((line) => ({ ...line, rules, players: company }));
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
