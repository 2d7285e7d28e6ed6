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
