import { present } from '../../engine/core/inconsistency';
import type { Contender } from '../batch';
import { standingOf } from '../standings';
import { estimate } from '../statistics';
import type { AnyRoster, Duels } from '../studies/duels';
import type { PlayPortions, Portion } from '../studies/study';
import { keyOf, type Tally } from '../tally';
import { type SearchQuestion, termsOf } from './findings';
import type { Result } from './model';

/** A roster's games against the opponent at one place in the question's list. */
export interface Bout {
  opponent: number;
  tally: Tally;
}

/** From the first contender's side: its wins less its losses, and its points less its opponent's. */
export function resultOf(tally: Tally): Result {
  const { games, wins, losses } = standingOf(tally, 0, 'contenders', { id: '0', name: '' });
  const pointsOf = (contender: Contender): number =>
    estimate(tally.ratios[keyOf('contenders', 'points', contender)], 0).count;
  return { games, netWins: wins - losses, netPoints: pointsOf(0) - pointsOf(1) };
}

/** Plays rosters against a search's opponents, on a seed of its own. No game of that seed is played twice. */
export class Arena {
  /** The next opponent, and the next pair of games against each. */
  private turn = 0;
  private readonly next: number[];

  constructor(
    private readonly duels: Duels,
    private readonly question: SearchQuestion,
    private readonly play: PlayPortions,
    private readonly purpose: string,
  ) {
    this.next = question.opponents.map(() => 0);
  }

  /** The opponents take turns, and so do the maps against each. */
  private portionsFor(roster: AnyRoster, pairs: number): (Portion & { opponent: number })[] {
    const { opponents, seed } = this.question;
    const first = this.turn;
    this.turn += pairs;
    return Array.from({ length: Math.min(pairs, opponents.length) }, (_, at) => {
      const opponent = (first + at) % opponents.length;
      const from = this.next[opponent] ?? 0;
      const to = (this.next[opponent] = from + Math.ceil((pairs - at) / opponents.length));
      const own = `${seed}/${this.purpose}${opponent === 0 ? '' : ` ${opponent + 1}`}`;
      const terms = termsOf(this.question, 2 * to, own);
      const batch = this.duels.between(terms, roster, present(opponents[opponent], 'opponent'));
      return { batch, pairs: [from, to], opponent };
    });
  }

  /** So many pairs of games for each roster. */
  async bouts(rosters: readonly AnyRoster[], pairs: number): Promise<Bout[][]> {
    const byRoster = rosters.map((roster) => this.portionsFor(roster, pairs));
    const tallies = (await this.play(byRoster.flat().map(({ batch, pairs }) => ({ batch, pairs })))).toReversed();
    return byRoster.map((portions) =>
      portions.map(({ opponent }) => ({ opponent, tally: present(tallies.pop(), 'tally') })),
    );
  }
}
