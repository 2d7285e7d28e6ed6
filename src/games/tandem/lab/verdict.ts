import {
  type ChangeWords,
  COMMON_NAMES,
  evenVerdict,
  FIGURE_NAMES,
  hardnessVerdict,
  leadVerdict,
  packsVerdict,
  placesOf,
  standOut,
  standOutVerdict,
  type Verdict,
} from '../../../sim/verdict';
import { CAREER_WINS } from '../trials/aims';
import { isUneven } from '../trials/batch';
import { type Change, isMean } from '../trials/comparison';
import type { Results } from '../trials/results';
import type { PanelProps } from './run';

const NAMES: Record<Change['table'], (name: string) => string> = {
  ...COMMON_NAMES,
  chassis: FIGURE_NAMES.winsFor,
  additions: FIGURE_NAMES.winsFor,
  orders: (name) => `Wins with more of ${name}`,
  missions: FIGURE_NAMES.winsIn,
  orderDamage: FIGURE_NAMES.damageOf,
  speeds: (name) => `${name} declarations`,
};

export const CHANGE_WORDS: ChangeWords<Change> = {
  name: ({ table, name }) => NAMES[table](name),
  places: (change) => (isMean(change) ? placesOf(change) : null),
  // A battle only repeats what its mission says.
  isNews: ({ table, id }) => table !== 'battles' && !(table === 'perGame' && id === 'decisions'),
};

function onBalance({ firstSide, chassis, orders, additions }: Results): Verdict {
  const { top, looked } = standOut([firstSide, ...chassis, ...orders, ...additions]);
  if (top === firstSide) return standOutVerdict(top, top.name, 'It');
  if (top) {
    const isOrder = orders.some((order) => order === top);
    const who = isOrder ? 'The side that brought more of it' : 'A side with it, against one without,';
    return standOutVerdict(top, top.name, who);
  }
  return evenVerdict('Neither winning ties nor any chassis, addition or Order', looked, firstSide);
}

const CAREER = { name: 'career', playersWin: 'The crews win', aim: CAREER_WINS };

/** Null until a game has been finished. */
export function verdictOf({ batch, summary }: Pick<PanelProps['run'], 'batch' | 'summary'>): Verdict | null {
  if (summary.games === summary.failed) return null;
  if (summary.comparison) return packsVerdict(CHANGE_WORDS, summary.comparison);
  if (batch.mode === 'career') return hardnessVerdict(summary, { ...CAREER, stages: summary.missions });
  return isUneven(batch) ? leadVerdict(summary) : onBalance(summary);
}
