import Papa from 'papaparse';
import type { ReportCell } from './table';

export type Line = Partial<Record<string, ReportCell>>;

/** What a spreadsheet may take for a formula, even behind spaces or in full width. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

const harmless = (cell: ReportCell | undefined): ReportCell =>
  typeof cell === 'string' ? cell.replace(/\r\n?/g, '\n').replace(/(?!\n)\p{Cc}/gu, ' ') : (cell ?? null);

/** Text is quoted and never a formula; numbers are bare. */
export function csvOf(fields: readonly string[], lines: readonly Line[]): string {
  const data = lines.map((line) => fields.map((field) => harmless(line[field])));
  const quotes = (value: unknown): boolean => typeof value === 'string';
  return `${fields.join()}\n${Papa.unparse(data, { quotes, escapeFormulae: FORMULA, newline: '\n' })}\n`;
}
