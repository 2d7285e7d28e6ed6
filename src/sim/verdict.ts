import { counted } from '../saves/words';
import { areSameGames, type ChangeOf, type ComparisonOf } from './changes';
import { inSentence, intervalText, percentage, type Standing } from './standings';
import { clearest, type Interval, marginOf } from './statistics';
import type { BaseResults } from './summary';

/** A run's answer: a few words, and the sentences that back them. */
export interface Verdict {
  headline: string;
  detail: string;
  /** Whether the headline names something that chance would not explain. */
  clear: boolean;
}

/** How a game speaks of the figures that it compares. */
export interface ChangeWords<Change extends ChangeOf = ChangeOf> {
  /** Its name away from its table. */
  name(change: Change): string;
  /** The decimal places of a mean, and null for a share. */
  places(change: Change): number | null;
  /** Whether it may make a headline, as one that only repeats another may not. */
  isNews(change: Change): boolean;
}

const winsFor = (name: string): string => `Wins for ${inSentence(name)}`;
const damageOf = (name: string): string => `${name} damage`;

/** Ways to name a figure away from its table. */
export const FIGURE_NAMES = { winsFor, damageOf, winsIn: (name: string): string => `Wins in ${name}` };

/** The names of the figures that every game with enemies compares. */
export const COMMON_NAMES = {
  wins: winsFor,
  battles: FIGURE_NAMES.winsIn,
  weaponDamage: damageOf,
  mechDamage: damageOf,
  enemyDamage: damageOf,
  perGame: (name: string): string => `${name} in a game`,
  actions: (name: string): string => `Use of ${name}`,
  damage: (name: string): string => `Share of damage: ${name}`,
  endings: (name: string): string => `Endings: ${name}`,
};

/** The decimal places of a mean. */
export const placesOf = ({ before }: ChangeOf): number => ((before ?? 0) < 100 ? 1 : 0);

export const points = (share: number): string => counted(Math.max(1, Math.round(share * 100)), 'point');

export function figureText<C extends ChangeOf>(words: ChangeWords<C>, change: C, value: number | null): string {
  const places = words.places(change);
  return places === null || value === null ? percentage(value) : value.toFixed(places);
}

/** A difference between two shares is in points. One that rounds to nothing keeps its sign, which decides a reading. */
export function gapText<C extends ChangeOf>(words: ChangeWords<C>, change: C, gap: number): string {
  const places = words.places(change);
  const figure = places === null ? (gap * 100).toFixed(1) : gap.toFixed(places);
  return gap === 0 ? '0' : `${gap > 0 ? '+' : '−'}${figure.replace('-', '')}`;
}

export const moveText = <C extends ChangeOf>(words: ChangeWords<C>, change: C): string =>
  `${change.difference > 0 ? 'up' : 'down'} from ${figureText(words, change, change.before)} to ${figureText(words, change, change.after)}`;

/** The clearest first. */
export const clearChanges = <C extends ChangeOf>(words: ChangeWords<C>, changes: readonly C[]): C[] =>
  clearest(
    changes.filter((change): change is C & Interval => change.low !== null && words.isNews(change)),
    ({ difference }) => difference,
  );

/** `remark` may lead the detail with a word on the clearest change. */
export function packsVerdict<C extends ChangeOf>(
  words: ChangeWords<C>,
  { changes, verdict: detail }: ComparisonOf<C>,
  remark: (top: C, others: C[]) => string = () => '',
): Verdict {
  const [top, ...others] = clearChanges(words, changes);
  if (!top) return { headline: areSameGames(changes) ? 'No change' : 'No clear change', detail, clear: false };
  return { headline: `${words.name(top)}: ${moveText(words, top)}`, detail: remark(top, others) + detail, clear: true };
}

/** Which of two different contenders is the stronger. */
export function leadVerdict(
  { contenders: [first, second], verdict }: Pick<BaseResults, 'contenders' | 'verdict'>,
  headlineFor = (ahead: Standing): string => `${ahead.name} is stronger`,
): Verdict {
  const ahead = first.wins >= second.wins ? first : second;
  if (!ahead.noise) return { headline: headlineFor(ahead), detail: verdict, clear: true };
  const most = Math.max(first.high, second.high) - ahead.even;
  const detail = `${verdict} Neither is likely to be more than ${points(most)} above an even share of the wins.`;
  return { headline: 'No clear difference', detail, clear: false };
}

/** Of the rows that have played, how many there are and the one that is most clearly ahead or behind. */
export function standOut(rows: readonly Standing[]): { top: Standing | undefined; looked: string } {
  const played = rows.filter(({ games }) => games > 0);
  const [top] = clearest(played, ({ wins, losses, games }) => (wins - losses) / (2 * games));
  return { top, looked: counted(played.length, 'figure') };
}

/** `who` is the subject of the sentence that backs the headline. */
export const standOutVerdict = (top: Standing, name: string, who: string): Verdict => ({
  headline: `${name} wins ${top.wins > top.losses ? 'more' : 'less'} than its share`,
  detail: `${who} won ${percentage(top.winRate)} of ${counted(top.games, 'game')} (${intervalText(top)}). That is more than noise.`,
  clear: true,
});

/** `none` says what was looked at, as in "Neither opening nor any frame". */
export const evenVerdict = (none: string, looked: string, firstSide: Standing): Verdict => ({
  headline: 'Nothing stands out',
  detail: `${none} is clearly ahead or behind, allowing for ${looked} looked at. ${firstSide.name} won ${percentage(firstSide.winRate)}, give or take ${points(marginOf(firstSide))}.`,
  clear: false,
});

interface Campaign {
  /** What it is called, and how its players' wins are spoken of: "career" and "The crews win". */
  name: string;
  playersWin: string;
  /** The share that they are meant to win, in percent. */
  aim: readonly [number, number];
  /** Its missions or battles. */
  stages: readonly Standing[];
}

/** Whether a game against the GM is as hard as it is meant to be. */
export function hardnessVerdict(
  { contenders: [players], verdict }: Pick<BaseResults, 'contenders' | 'verdict'>,
  { name, playersWin, aim: [least, most], stages }: Campaign,
): Verdict {
  const rate = ({ winRate }: Standing): number => winRate ?? 1;
  const [hardest] = stages.filter(({ losses }) => losses > 0).sort((a, b) => rate(a) - rate(b) || b.losses - a.losses);
  const worst = hardest && ` They lost ${hardest.name} most often: ${counted(hardest.losses, 'time')}.`;
  const detail = `${verdict} The aim is ${least}–${most}%.${worst ?? ''}`;
  if (players.high < least / 100) return { headline: `The ${name} is too hard`, detail, clear: true };
  if (players.low > most / 100) return { headline: `The ${name} is too easy`, detail, clear: true };
  return { headline: `${playersWin} ${Math.round(rate(players) * 100)}% of ${name}s`, detail, clear: false };
}
