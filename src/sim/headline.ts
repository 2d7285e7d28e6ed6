import { type BalanceAim, READING_NAMES } from './aims';
import { type Change, gapText, moveText, sideText } from './changes';
import { type FigureRow, figureText, intervalText } from './figures';

/** A run's answer: a few words, and the sentences that back them. */
export interface Verdict {
  headline: string;
  detail: string;
  /** Whether the headline names something that chance would not explain. */
  clear: boolean;
}

/** The verdict on the figure that a pack pins. */
export type Headline = Verdict & { figure: string };

interface Measured {
  figures: FigureRow[];
  aims: BalanceAim[];
}

const aimOn = ({ aims }: Measured, id: string): BalanceAim | undefined => aims.find(({ figure }) => figure === id);
const readingOf = ({ reading }: BalanceAim): string => READING_NAMES[reading].toLowerCase();

function underOne(row: FigureRow, aim: BalanceAim | undefined): Verdict {
  const interval = row.low === null ? 'Too few games for an interval.' : `95% interval ${intervalText(row)}.`;
  return {
    headline: `${row.name}: ${figureText(row.kind, row.value)}`,
    detail: aim ? `${interval} The aim is ${aim.aim}: ${readingOf(aim)}.` : interval,
    clear: aim !== undefined && aim.reading !== 'unclear',
  };
}

function underBoth(change: Change, was: BalanceAim | undefined, is: BalanceAim | undefined): Verdict {
  const { title, kind, difference, low, high, noise } = change;
  const interval = low === null ? '' : ` (95% interval ${gapText(change, low)} to ${gapText(change, high)})`;
  const gap = `A change of ${gapText(change, difference)}${kind === 'share' ? ' points' : ''}${interval}`;
  const aim = was && is ? ` The aim is ${is.aim}. Before: ${readingOf(was)}. After: ${readingOf(is)}.` : '';
  return {
    headline: `${title}: ${noise ? `${sideText(change, 'before')} before, ${sideText(change, 'after')} after` : moveText(change)}`,
    detail: `${gap} ${noise ? 'may be only noise' : 'is more than noise'}.${aim}`,
    clear: !noise,
  };
}

export function headlineOf(
  figure: string | undefined,
  first: Measured,
  second: Measured | null,
  changes: readonly Change[],
): Headline | null {
  if (figure === undefined) return null;
  const change = changes.find((each) => each.figure === figure);
  if (second && change) return { figure, ...underBoth(change, aimOn(first, figure), aimOn(second, figure)) };
  // A figure of something that the second pack adds has no before.
  const latest = second ?? first;
  const row = latest.figures.find(({ id, value }) => id === figure && value !== null);
  return row ? { figure, ...underOne(row, aimOn(latest, figure)) } : null;
}
