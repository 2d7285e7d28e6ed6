import type { ReactNode } from 'react';
import { opponent, type Side, SIDES } from '../../engine/core/sides';
import { sideName } from '../../saves/namesakes';
import { GameLines, type Verdict } from './Outcome';

type Score = readonly [number, number];

/** The state of a game whose match is one duel, or two with their scores added. */
interface Duelling {
  players: readonly { name: string }[];
  duelResults: readonly { score: Score }[];
  result: { winner: Side | null } | null;
}

/** Of a battle against the GM, who is the second side. */
export const battleVerdict = (won: boolean, reason: string): Verdict => ({
  winner: won ? 0 : 1,
  headline: `The battle is ${won ? 'won' : 'lost'}`,
  reason,
});

/** Of a match that is over. `resultText` gives its reason after a colon. */
export function matchVerdict(state: Duelling, duels: number, resultText: string): Verdict {
  const [winner, what] = [state.result?.winner ?? null, duels > 1 ? 'match' : 'duel'];
  const headline = winner === null ? `A drawn ${what}` : `${sideName(state, winner)} wins the ${what}`;
  return { winner, headline, reason: resultText.slice(resultText.lastIndexOf(': ') + 2) };
}

/** Of the first duel of two. `reason` says how the second differs. */
export function halfTimeVerdict(state: Duelling, score: Score, reason: string): Verdict {
  const winner = SIDES.find((side) => score[side] > score[opponent(side)]) ?? null;
  const headline = winner === null ? 'Level after the first duel' : `${sideName(state, winner)} leads`;
  return { winner, headline, reason };
}

/** Each duel's score, if there are several. */
export function DuelLines({ state: { duelResults, result }, duels }: { state: Duelling; duels: number }): ReactNode {
  const games = Array.from({ length: duels }, (_, duel) => {
    const score = duelResults[duel]?.score.join(' : ');
    return { title: `Duel ${duel + 1}`, outcome: score ?? (result ? 'Unfinished' : 'Next'), played: score && 'points' };
  });
  return duels > 1 && <GameLines games={games} />;
}
