import { counted } from '../../saves/words';
import type { BalanceAim } from '../aims';
import type { ChangeOf, ComparisonOf } from '../changes';
import { decimal, evenText, failedIn, inSentence, type MechStanding, percentage, type Standing } from '../standings';
import type { BaseResults, SummaryOf } from '../summary';
import type { BaseSummary } from '../trials';
import type { WeaponRecord } from '../weapons';
import { columnLines, oneLine } from './text';

export const table = (title: string, headings: string[], rows: string[][]): string[] =>
  rows.length === 0 ? [] : ['', ...columnLines([title, ...headings], rows)];

export const STANDING = ['Games', 'Won', '95% interval', ' '];
export function standing(row: Standing): string[] {
  const { name, games, winRate, low, high, noise } = row;
  const interval = games === 0 ? '–' : `${percentage(low)} to ${percentage(high)}${evenText(row)}`;
  return [name, String(games), percentage(winRate), interval, noise ? '' : '*'];
}

export const MECH = [...STANDING, 'Damage', 'Kills', 'Survived'];
export function mechRow(mech: MechStanding): string[] {
  return [...standing(mech), decimal(mech.damage), decimal(mech.kills), percentage(mech.survival)];
}

export const WEAPON = ['Carried', 'Damage', '95% interval', 'Uses', 'For each use', 'Kills'];
export function weaponRow({ name, carried, damage, low, high, uses, damagePerUse, kills }: WeaponRecord): string[] {
  const interval = low === null ? '–' : `${decimal(low)} to ${decimal(high)}`;
  return [name, String(carried), decimal(damage), interval, ...[uses, damagePerUse, kills].map(decimal)];
}

export function headLines({ pack, games, failed, draws, contenders, verdict }: BaseResults): string[] {
  const wins = contenders.map(({ name, wins }) => `${counted(wins, 'win')} for ${inSentence(name)}`);
  const counts = `${counted(games, 'bot game')}: ${wins.join(', ')}, ${counted(draws, 'draw')}, ${failed} failed.`;
  return ['', `== ${pack} ==`, counts, verdict];
}

export function aimLines(aims: BalanceAim[]): string[] {
  const rows = aims.map(({ name, found, aim, met }) => [name, found, aim, met === null ? '–' : met ? 'met' : 'MISSED']);
  return [
    ...table('Balance', ['Found', 'Aim', ' '], rows),
    ...aims.flatMap(({ aim, outside }) => (outside.length === 0 ? [] : [`  Outside ${aim}: ${outside.join('; ')}.`])),
  ];
}

const CHANGE = ['Before', 'After', 'Change', '95% interval', ' '];
function changeRow({ name, before, after, difference, low, high, noise }: ChangeOf, isMean: boolean): string[] {
  const show = isMean ? decimal : percentage;
  const signed = (value: number): string => `${value < 0 ? '−' : '+'}${show(Math.abs(value))}`;
  const interval = low === null ? 'too few games' : `${signed(low)} to ${signed(high)}`;
  return [name, show(before), show(after), signed(difference), interval, noise ? '' : '*'];
}

function failureLines(summary: BaseSummary): string[] {
  const { pack, against, failures } = summary;
  const unlisted = failedIn(summary) - failures.length;
  const under = (edition: number): string => (against ? ` under ${edition === 0 ? pack : against.pack}` : '');
  return [
    ...(failures.length === 0 ? [] : ['', '== Failed games ==']),
    ...failures.map(({ game, edition, message }) => `Game ${game}${under(edition)}: ${message}`),
    ...(unlisted > 0 ? [`And ${unlisted} more.`] : []),
  ];
}

/** A game's part in the text of a summary. */
interface SummaryWords<Results, Change> {
  /** What was played, in a sentence. */
  setting: string;
  resultLines(results: Results): string[];
  changeName(change: Change): string;
  isMean(change: Change): boolean;
  /** Whether a change is listed even if it may be only noise. */
  isAlwaysShown(change: Change): boolean;
  /** What to do about edits that no game tried. */
  untriedHint: string;
  footnote: string;
}

function comparisonLines<Change extends ChangeOf>(
  { edits, untried, verdict, changes }: ComparisonOf<Change>,
  [before, after]: [string, string],
  words: SummaryWords<never, Change>,
): string[] {
  const shown = changes.filter((change) => !change.noise || words.isAlwaysShown(change));
  const rows = shown.map((change) => changeRow({ ...change, name: words.changeName(change) }, words.isMean(change)));
  return [
    '',
    `== From ${before} to ${after}, on the same seeds ==`,
    edits.length === 0 ? 'The packs have the same content.' : `In ${after}: ${edits.join('; ')}.`,
    ...(untried.length > 0 ? [`Not in these games: ${untried.join('; ')}. ${words.untriedHint}`] : []),
    verdict,
    ...table('Figure', CHANGE, rows),
    ...(shown.length < changes.length ? [`  The other ${changes.length - shown.length} may be only noise.`] : []),
  ];
}

export function wholeText<Results extends BaseResults, Change extends ChangeOf>(
  summary: SummaryOf<Results, ComparisonOf<Change>>,
  words: SummaryWords<Results, Change>,
): string {
  const { pack, against, comparison } = summary;
  const lines = [
    words.setting,
    ...words.resultLines(summary),
    ...(against ? words.resultLines(against) : []),
    ...(against && comparison ? comparisonLines(comparison, [pack, against.pack], words) : []),
    '',
    `* More than noise. ${words.footnote}`,
    ...failureLines(summary),
  ];
  return `${lines.map(oneLine).join('\n')}\n`;
}
