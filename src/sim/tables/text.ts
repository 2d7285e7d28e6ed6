import {
  COMPANY_NAMES,
  countText,
  type Group,
  leftOutText,
  momentText,
  type Report,
} from '../../games/ironsprue/words/playtests/report';
import { cellText, type Table } from './table';

/** A file's own words, unable to drive a terminal, forge a line or turn the rest of one round. */
export const oneLine = (text: string): string =>
  text.replace(/\r?\n|\t/g, ' ').replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD');

/** Indented columns, the first to the left and the rest to the right. With no rows there are no headings either. */
export function columnLines(headings: readonly string[], rows: readonly string[][]): string[] {
  const cells = [headings, ...rows.map((row) => row.map(oneLine))];
  const widths = headings.map((_, at) => cells.reduce((most, line) => Math.max(most, line[at]?.length ?? 0), 0));
  const aligned = (cell: string, at: number): string => cell[at === 0 ? 'padEnd' : 'padStart'](widths[at] ?? 0);
  return rows.length === 0 ? [] : cells.map((line) => `  ${line.map(aligned).join('  ')}`.trimEnd());
}

function tableLines({ title, lead, columns, rows }: Table): string[] {
  const headings = columns.map(({ label }) => label);
  const cells = rows.map((row) => columns.map((each) => cellText(row, each)));
  return [
    '',
    title,
    ...(rows.length === 0 ? ['  Nothing to count yet.'] : [`  ${lead}`, ...columnLines(headings, cells)]),
  ];
}

function groupLines(group: Group): string[] {
  const { company, rules, differences, tables, notes } = group;
  return [
    '',
    `== ${COMPANY_NAMES[company]} · ${rules} ==`,
    countText(group),
    ...(differences.length === 0 ? [] : [`Against Rules 1: ${differences.join('; ')}.`]),
    ...tables.flatMap(tableLines),
    '',
    'Notes',
    ...(notes.length === 0 ? ['  Nobody pinned one.'] : []),
    ...notes.flatMap((note) => [
      `  ${note.file}: ${momentText(note)}, event ${note.event}`,
      ...note.text.split(/\r?\n/).map((line) => `    ${line}`),
    ]),
  ];
}

export const reportText = (report: Report): string =>
  `${[countText(report), leftOutText(report), ...report.groups.flatMap(groupLines)].map(oneLine).join('\n')}\n`;
