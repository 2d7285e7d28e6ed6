import { counted } from '../../saves/words';
import { type BalanceAim, READING_NAMES } from '../aims';
import type { BatchOf, Edition } from '../batch';
import { type Change, type Comparison, hasHappened } from '../changes';
import { type FigureGroup, type FigureRow, type Figures, figureText, groupsIn, intervalText, rowsIn } from '../figures';
import { decimal, evenText, failedIn, inSentence, type MechStanding, percentage, type Standing } from '../standings';
import type { BaseResults, Judged, SummaryOf } from '../summary';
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

/** For a side that plays the GM. It is not meant to be even, so nothing is starred. */
export const FOUGHT = STANDING.slice(0, -1);
export const foughtRow = (row: Standing): string[] => standing(row).slice(0, -1);

/** For mechs that are all on one side, and so have no win rate. */
export const FIELDED = ['Fielded', ...MECH.slice(STANDING.length)];
export const fieldedRow = (row: MechStanding): string[] => [row.name, String(row.fielded), ...mechRow(row).slice(-3)];

export const WEAPON = ['Carried', 'Damage', '95% interval', 'Uses', 'For each use', 'Kills'];
export function weaponRow({ name, carried, damage, low, high, uses, damagePerUse, kills }: WeaponRecord): string[] {
  const interval = low === null ? '–' : `${decimal(low)} to ${decimal(high)}`;
  return [name, String(carried), decimal(damage), interval, ...[uses, damagePerUse, kills].map(decimal)];
}

function headLines({ pack, games, failed, draws, contenders, verdict }: BaseResults): string[] {
  const wins = contenders.map(({ name, wins }) => `${counted(wins, 'win')} for ${inSentence(name)}`);
  const counts = `${counted(games, 'bot game')}: ${wins.join(', ')}, ${counted(draws, 'draw')}, ${failed} failed.`;
  return ['', `== ${pack} ==`, counts, verdict];
}

const readingText = ({ reading }: BalanceAim): string =>
  reading === 'missed' ? 'MISSED' : READING_NAMES[reading].toLowerCase();

function aimLines(aims: BalanceAim[]): string[] {
  const rows = aims.map((each) => [each.name, each.found, each.aim, readingText(each)]);
  return [
    ...table('Balance', ['Found', 'Aim', ' '], rows),
    ...aims.flatMap(({ aim, outside }) => (outside.length === 0 ? [] : [`  Outside ${aim}: ${outside.join('; ')}.`])),
  ];
}

function groupLines(group: FigureGroup, all: readonly FigureRow[]): string[] {
  const rows = rowsIn(group, all).map((row) => [row.name, figureText(row.kind, row.value), intervalText(row)]);
  return table(group.title, [group.kind === 'share' ? 'Share' : 'Mean', '95% interval'], rows);
}

const CHANGE = ['Before', 'After', 'Change', '95% interval', ' '];
function changeRow({ title, kind, before, after, difference, low, high, noise }: Change): string[] {
  const signed = (value: number): string => `${value < 0 ? '−' : '+'}${figureText(kind, Math.abs(value))}`;
  const interval = low === null ? 'too few games' : `${signed(low)} to ${signed(high)}`;
  return [title, figureText(kind, before), figureText(kind, after), signed(difference), interval, noise ? '' : '*'];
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

/** The groups that any game's text ends with, if it has them. */
const LISTED = ['survival', 'deathCauses', 'deathRounds', 'leaders', 'board', 'perGame', 'endings', 'actions'];
/** The groups whose changes are listed even if they may be only noise. */
const ALWAYS_COMPARED = ['perGame', 'wins', 'survival'];

/** A game's part in the text of a summary. */
interface SummaryWords<Batch extends BatchOf, Results> {
  figures: Figures<Batch>;
  /** What was played, in a sentence. */
  setting: string;
  /** Its own tables. */
  resultLines(results: Results): string[];
  /** The IDs of its own groups to add to `LISTED` and to `ALWAYS_COMPARED`. */
  listed: string[];
  alwaysCompared: string[];
  /** What to do about edits that no game tried. */
  untriedHint: string;
  footnote: string;
}

function comparisonLines(
  { edits, untried, verdict, changes: all }: Comparison,
  [first, second]: [Judged, Judged],
  words: Pick<SummaryWords<BatchOf, never>, 'alwaysCompared' | 'untriedHint'>,
): string[] {
  const always = [...ALWAYS_COMPARED, ...words.alwaysCompared];
  const changes = all.filter(hasHappened);
  const shown = changes.filter((change) => !change.noise || always.includes(change.table));
  const aimRows = second.aims.map((is) => {
    const was = first.aims.find(({ figure, aim }) => figure === is.figure && aim === is.aim);
    return [is.name, is.aim, was ? readingText(was) : '–', readingText(is)];
  });
  return [
    '',
    `== From ${first.pack} to ${second.pack}, on the same seeds ==`,
    edits.length === 0 ? 'The packs have the same content.' : `In ${second.pack}: ${edits.join('; ')}.`,
    ...(untried.length > 0 ? [`Not in these games: ${untried.join('; ')}. ${words.untriedHint}`] : []),
    verdict,
    ...table('Figure', CHANGE, shown.map(changeRow)),
    ...(shown.length < changes.length ? [`  The other ${changes.length - shown.length} may be only noise.`] : []),
    ...table('Balance', ['Aim', 'Before', 'After'], aimRows),
  ];
}

export function wholeText<Batch extends BatchOf, Results extends BaseResults>(
  batch: Batch,
  summary: SummaryOf<Results>,
  words: SummaryWords<Batch, Results>,
): string {
  const { headline, against, comparison } = summary;
  const listed = [...LISTED, ...words.listed];
  const resultLines = (results: Judged<Results>, edition: Edition): string[] => {
    if (results.games === results.failed) return headLines(results);
    const setFor = results.aims.length > 0 && words.figures.aimsAreFor?.(batch, results);
    const groups = groupsIn(words.figures, batch, edition).filter(({ id }) => listed.includes(id));
    return [
      ...headLines(results),
      ...aimLines(results.aims),
      ...(setFor ? [`  Only a hint: the aims are for ${setFor}.`] : []),
      ...words.resultLines(results),
      ...groups.flatMap((group) => groupLines(group, results.figures)),
    ];
  };
  const lines = [
    words.setting,
    ...(headline ? ['', `${headline.headline}. ${headline.detail}`] : []),
    ...resultLines(summary, 0),
    ...(against ? resultLines(against, 1) : []),
    ...(against && comparison ? comparisonLines(comparison, [summary, against], words) : []),
    '',
    `* More than noise. ${words.footnote}`,
    ...failureLines(summary),
  ];
  return `${lines.map(oneLine).join('\n')}\n`;
}
