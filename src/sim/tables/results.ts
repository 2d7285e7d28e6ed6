import type { BalanceAim } from '../aims';
import type { ChangeOf } from '../changes';
import { decimal, evenText, failedIn, percentage, type Standing } from '../standings';
import type { BaseSummary } from '../trials';
import { columnLines } from './text';

export const table = (title: string, headings: string[], rows: string[][]): string[] =>
  rows.length === 0 ? [] : ['', ...columnLines([title, ...headings], rows)];

export const STANDING = ['Games', 'Won', '95% interval', ' '];
export function standing(row: Standing): string[] {
  const { name, games, winRate, low, high, noise } = row;
  const interval = games === 0 ? '–' : `${percentage(low)} to ${percentage(high)}${evenText(row)}`;
  return [name, String(games), percentage(winRate), interval, noise ? '' : '*'];
}

export function aimLines(aims: BalanceAim[]): string[] {
  const rows = aims.map(({ name, found, aim, met }) => [name, found, aim, met === null ? '–' : met ? 'met' : 'MISSED']);
  return [
    ...table('Balance', ['Found', 'Aim', ' '], rows),
    ...aims.flatMap(({ aim, outside }) => (outside.length === 0 ? [] : [`  Outside ${aim}: ${outside.join('; ')}.`])),
  ];
}

export const CHANGE = ['Before', 'After', 'Change', '95% interval', ' '];
export function changeRow({ name, before, after, difference, low, high, noise }: ChangeOf, isMean: boolean): string[] {
  const show = isMean ? decimal : percentage;
  const signed = (value: number): string => `${value < 0 ? '−' : '+'}${show(Math.abs(value))}`;
  const interval = low === null ? 'too few games' : `${signed(low)} to ${signed(high)}`;
  return [name, show(before), show(after), signed(difference), interval, noise ? '' : '*'];
}

export function failureLines(summary: BaseSummary): string[] {
  const { pack, against, failures } = summary;
  const unlisted = failedIn(summary) - failures.length;
  const under = (edition: number): string => (against ? ` under ${edition === 0 ? pack : against.pack}` : '');
  return [
    ...(failures.length === 0 ? [] : ['', '== Failed games ==']),
    ...failures.map(({ game, edition, message }) => `Game ${game}${under(edition)}: ${message}`),
    ...(unlisted > 0 ? [`And ${unlisted} more.`] : []),
  ];
}
