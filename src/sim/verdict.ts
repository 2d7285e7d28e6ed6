import { counted } from '../saves/words';
import type { Aim } from '../engine/core/aims';
import { rangeText } from './aims';
import { areSameGames, type Change, type Comparison, hasHappened, moveText } from './changes';
import type { Verdict } from './headline';
import { intervalText, percentage, type Standing } from './standings';
import { clearest, type Interval } from './statistics';
import type { BaseResults, SummaryOf } from './summary';

export type { Verdict };

const points = (share: number): string => counted(Math.max(1, Math.round(share * 100)), 'point');

/** The clearest first. */
export const clearChanges = (changes: readonly Change[]): Change[] =>
  clearest(
    changes.filter(
      (change): change is Change & Interval => change.low !== null && !change.minor && hasHappened(change),
    ),
    ({ difference }) => [difference, 0],
  );

/** May lead a verdict's detail with a word on the clearest change. */
type Remark = (top: Change, others: Change[]) => string;

function packsVerdict({ changes, verdict: detail }: Comparison, remark?: Remark): Verdict {
  const [top, ...others] = clearChanges(changes);
  if (!top) return { headline: areSameGames(changes) ? 'No change' : 'No clear change', detail, clear: false };
  return { headline: `${top.title}: ${moveText(top)}`, detail: (remark?.(top, others) ?? '') + detail, clear: true };
}

/** The pinned figure leads. Without one, the clearest change does, or a game's own verdict on one pack. Null until a game has been finished. */
export function runVerdict(summary: SummaryOf, onOnePack: () => Verdict, remark?: Remark): Verdict | null {
  const { games, failed, headline: pinned, comparison } = summary;
  if (games === failed) return null;
  const found = comparison ? packsVerdict(comparison, remark) : onOnePack();
  if (!pinned) return found;
  // A comparison's other changes stand beside the verdict.
  const aside = found.clear && !comparison ? ` Also: ${found.headline}.` : '';
  return { headline: pinned.headline, detail: pinned.detail + aside, clear: pinned.clear };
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

/** Rows that may stand out. `who` is the subject of the sentence that backs the headline. */
interface Suspects {
  rows: readonly Standing[];
  who?: (row: Standing) => string;
  /** What the headline calls a row, if not by its name. */
  name?: string;
}

/** Names the row that is most clearly ahead or behind. `none` says what was looked at, as in "Neither opening nor any frame". */
export function balanceVerdict(none: string, firstSide: Standing, suspects: readonly Suspects[]): Verdict {
  const played = suspects.flatMap(({ rows, who, name }) =>
    rows.flatMap((row) => (row.games > 0 ? [{ ...row, who: who?.(row) ?? 'It', name: name ?? row.name }] : [])),
  );
  const [top] = clearest(played, ({ winRate, even }) => [winRate ?? even, even]);
  if (!top) {
    const detail = `${none} is clearly ahead or behind, allowing for ${counted(played.length, 'figure')} looked at. ${firstSide.name} won ${percentage(firstSide.winRate)} (${intervalText(firstSide)}).`;
    return { headline: 'Nothing stands out', detail, clear: false };
  }
  return {
    headline: `${top.name} wins ${top.wins > top.losses ? 'more' : 'less'} than its share`,
    detail: `${top.who} won ${percentage(top.winRate)} of ${counted(top.games, 'game')} (${intervalText(top)}). That is more than noise.`,
    clear: true,
  };
}

export const sideWithIt = (): string => 'A side with it, against one without,';

interface Campaign {
  /** What it is called, and how its players' wins are spoken of: "career" and "The crews win". */
  name: string;
  playersWin: string;
  /** For the share that they win, if the pack has one. */
  aim: Aim | undefined;
  /** Its missions or battles. */
  stages: readonly Standing[];
}

/** Whether a game against the GM is as hard as it is meant to be. */
export function hardnessVerdict(
  { contenders: [players], verdict }: Pick<BaseResults, 'contenders' | 'verdict'>,
  { name, playersWin, aim, stages }: Campaign,
): Verdict {
  const rate = ({ winRate }: Standing): number => winRate ?? 1;
  const [hardest] = stages.filter(({ losses }) => losses > 0).sort((a, b) => rate(a) - rate(b) || b.losses - a.losses);
  const worst = hardest && ` They lost ${hardest.name} most often: ${counted(hardest.losses, 'time')}.`;
  const detail = `${verdict}${aim ? ` The aim is ${rangeText(aim, 'share')}.` : ''}${worst ?? ''}`;
  if (players.high < (aim?.least ?? 0)) return { headline: `The ${name} is too hard`, detail, clear: true };
  if (players.low > (aim?.most ?? 1)) return { headline: `The ${name} is too easy`, detail, clear: true };
  return { headline: `${playersWin} ${Math.round(rate(players) * 100)}% of ${name}s`, detail, clear: false };
}
