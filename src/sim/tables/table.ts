import { percent } from '../../saves/words';

/** Null where there is nothing to work a figure out from. */
export type ReportCell = string | number | null;

/** `games` is how many games the row's figures rest on. */
export interface ReportRow extends Record<string, ReportCell> {
  name: string;
  games: number;
}

export interface ReportColumn {
  key: string;
  label: string;
  /** A share is a fraction of 1. With no unit, a number is a count. */
  unit?: 'share' | 'decimal';
  /** For the column that is drawn as bars, the value of a full one. */
  full?: number;
}

/** One part of the report, in the shape that the screen, the terminal, CSV and JSON all draw on. */
export interface ReportTable {
  /** Its name in JSON and CSV. */
  id: string;
  title: string;
  /** The answer in a sentence, or what the figures mean. */
  lead: string;
  columns: ReportColumn[];
  rows: ReportRow[];
}

export const GAMES: ReportColumn = { key: 'games', label: 'Games' };
export const SHARE: ReportColumn = { key: 'share', label: 'Share', unit: 'share', full: 1 };
export const WIN_RATE: ReportColumn = { key: 'winRate', label: 'Win rate', unit: 'share', full: 1 };

export const mostPlayedFirst = (a: ReportRow, b: ReportRow): number =>
  b.games - a.games || a.name.localeCompare(b.name);

export function cellText(row: ReportRow, { key, unit }: ReportColumn): string {
  const cell = row[key] ?? null;
  if (typeof cell !== 'number') return cell ?? '–';
  if (unit === 'decimal') return cell.toFixed(1).replace('-', '−');
  return unit === 'share' ? percent(cell) : String(cell);
}
