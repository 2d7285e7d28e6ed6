import { counted } from '../../../saves/words';
import { inSentence, percentage, type Standing } from '../../../sim/standings';
import { marginOf } from '../../../sim/statistics';
import {
  type ChangeWords,
  leadVerdict,
  packsVerdict,
  points,
  standOut,
  standOutVerdict,
  type Verdict,
} from '../../../sim/verdict';
import { CAREER_WINS } from '../trials/aims';
import { isUneven } from '../trials/batch';
import { type Change, isMean } from '../trials/comparison';
import type { Results } from '../trials/results';
import type { PanelProps } from './run';

const winsFor = (name: string): string => `Wins for ${inSentence(name)}`;
const winsIn = (name: string): string => `Wins in ${name}`;
const damage = (name: string): string => `${name} damage`;

const NAMES: Record<Change['table'], (name: string) => string> = {
  wins: winsFor,
  chassis: winsFor,
  additions: winsFor,
  orders: (name) => `Wins with more of ${name}`,
  missions: winsIn,
  battles: winsIn,
  weaponDamage: damage,
  orderDamage: damage,
  mechDamage: damage,
  enemyDamage: damage,
  perGame: (name) => `${name} in a game`,
  speeds: (name) => `${name} declarations`,
  actions: (name) => `Use of ${name}`,
  damage: (name) => `Share of damage: ${name}`,
  endings: (name) => `Endings: ${name}`,
};

export const CHANGE_WORDS: ChangeWords<Change> = {
  name: ({ table, name }) => NAMES[table](name),
  places: (change) => (isMean(change) ? ((change.before ?? 0) < 100 ? 1 : 0) : null),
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
  const detail = `Neither winning ties nor any chassis, addition or Order is clearly ahead or behind, allowing for ${looked} looked at. The side that wins ties won ${percentage(firstSide.winRate)}, give or take ${points(marginOf(firstSide))}.`;
  return { headline: 'Nothing stands out', detail, clear: false };
}

function onCareers({ contenders: [crews], missions, verdict }: Results): Verdict {
  const [least, most] = CAREER_WINS;
  const rate = ({ winRate }: Standing): number => winRate ?? 1;
  const [hardest] = missions.filter(({ losses }) => losses > 0).sort((a, b) => rate(a) - rate(b));
  const worst = hardest && ` They lost ${hardest.name} most often: ${counted(hardest.losses, 'time')}.`;
  const detail = `${verdict} The aim is ${least}–${most}%.${worst ?? ''}`;
  if (crews.high < least / 100) return { headline: 'The career is too hard', detail, clear: true };
  if (crews.low > most / 100) return { headline: 'The career is too easy', detail, clear: true };
  return { headline: `The crews win ${Math.round(rate(crews) * 100)}% of careers`, detail, clear: false };
}

/** Null until a game has been finished. */
export function verdictOf({ batch, summary }: Pick<PanelProps['run'], 'batch' | 'summary'>): Verdict | null {
  if (summary.games === summary.failed) return null;
  if (summary.comparison) return packsVerdict(CHANGE_WORDS, summary.comparison);
  if (batch.mode === 'career') return onCareers(summary);
  return isUneven(batch) ? leadVerdict(summary) : onBalance(summary);
}
