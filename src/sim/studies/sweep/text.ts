import { counted } from '../../../saves/words';
import { rangeText } from '../../aims';
import { figureText, intervalText } from '../../figures';
import { csvOf } from '../../tables/csv';
import { table } from '../../tables/results';
import { columnLines, oneLine } from '../../tables/text';
import type { SweepFindings, SweepRow, SweptFigure } from './findings';
import { sweepVerdict } from './verdict';

const rowName = ({ label, current }: SweepRow): string => (current ? `${label} (now)` : label);

export const aimOn = ({ id, aim, kind }: SweptFigure): string | null =>
  aim && `aim ${rangeText({ ...aim, figure: id }, kind)}`;

/** A figure at one value, and its interval. */
export function cellsOf({ figures }: SweepRow, { id, kind }: SweptFigure): [value: string, interval: string] {
  const found = figures[id];
  return found ? [figureText(kind, found.value), intervalText({ ...found, kind })] : ['–', '–'];
}

export function sweepText(findings: SweepFindings, shown: readonly SweptFigure[]): string {
  const { name, warning, rows } = findings;
  const verdict = sweepVerdict(findings);
  const lines = [
    `== ${name} ==`,
    `${counted(rows[0]?.results.games ?? 0, 'bot game')} for each value, on the same seeds.`,
    ...(verdict ? [`${verdict.headline}.`, verdict.detail] : []),
    ...(warning ? [warning] : []),
    ...shown.flatMap((figure) => [
      '',
      [figure.name, aimOn(figure)].filter(Boolean).join(', '),
      ...columnLines(
        ['Value', 'Found', '95% interval'],
        rows.map((row) => [rowName(row), ...cellsOf(row, figure)]),
      ),
    ]),
    ...table(
      'Aims',
      ['Met', 'Too few games to tell', 'Missed'],
      rows.map((row) => [
        rowName(row),
        ...[row.aims.met, row.aims.unclear, row.aims.missed].map(({ length }) => `${length}`),
      ]),
    ),
    ...rows.flatMap(({ label, aims }) =>
      aims.missed.length > 0 ? `  Missed at ${label}: ${aims.missed.join('; ')}.` : [],
    ),
  ];
  return `${lines.map(oneLine).join('\n')}\n`;
}

const FIELDS = ['setting', 'value', 'games', 'id', 'figure', 'found', 'low', 'high', 'least', 'most'];

/** One figure at one value to a line. */
export function sweepCsv({ setting, figures, rows }: SweepFindings): string {
  const lines = rows.flatMap((row) =>
    figures.map(({ id, name, aim }) => {
      const { value: found, low, high } = row.figures[id] ?? {};
      const value = typeof row.value === 'number' ? row.value : row.label;
      const { games } = row.results;
      return { setting, value, games, id, figure: name, found, low, high, least: aim?.least, most: aim?.most };
    }),
  );
  return csvOf(FIELDS, lines);
}
