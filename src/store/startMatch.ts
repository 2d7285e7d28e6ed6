import type { Types } from '../engine/core/rules';
import { branchOf } from '../saves/branch';
import type { Game } from '../saves/game';
import { type Match, newMatch, type Origin, submit } from '../saves/match';
import { randomId } from '../saves/uniqueId';
import type { StorageKey } from './autosave';
import { closeReceipt } from './library/receipt';
import type { MatchStore } from './match/matchStore';
import { type Seats, TWO_PEOPLE } from './match/seats';
import { dismissNotices } from './notice';
import { openMatch } from './openMatch';
import { goTo } from './screen';
import { tellWhy } from './tellWhy';

export interface StartOptions {
  seats?: Seats;
  seed?: string;
}

const newOrigin = (seed?: string): Origin => ({
  id: randomId(),
  seed: seed ?? randomId(),
  begunAt: new Date().toISOString(),
});

/** A match after its first command. If that is refused, it tells the player why and returns null. */
export function beginMatch<T extends Types>(
  game: Game<T>,
  pack: T['pack'],
  command: T['command'],
  { seats = TWO_PEOPLE, seed }: StartOptions,
): Match<T> | null {
  const begun = newMatch(game, pack, command, newOrigin(seed));
  if (!begun.refusal) return { ...begun.match, save: { ...begun.match.save, seats } };
  tellWhy(begun.refusal);
  return null;
}

/** Shows the match that `open` opens, with nothing left over from before it. */
export function goToTable(open: () => unknown): void {
  dismissNotices();
  closeReceipt();
  open();
  goTo('table');
}

export const openAtTable = (match: Match, stored?: StorageKey): void => goToTable(() => openMatch(match, stored));

/** Opens a new match once `answerOf` has no more to say for its players, as when it is deployed for them. */
export function openAnswered<T extends Types>(
  begun: Match<T>,
  answerOf: (match: Match<T>) => T['command'] | null,
): void {
  const answer = answerOf(begun);
  if (!answer) return openAtTable(begun);
  const outcome = submit(begun, begun.state.decisions, answer);
  if (outcome.refusal) throw new Error(outcome.refusal.message);
  openAnswered(outcome.match, answerOf);
}

/** The same players, bots, rules and first command, with new dice. */
export function rematch(store: MatchStore): void {
  const { game, pack, save } = store.getState().match;
  const match = save.record[0] && beginMatch(game, pack, save.record[0].command, { seats: save.seats });
  if (match) openAtTable(match);
}

/** Starts a branch from the moment that the replay shows. */
export function playOnFromHere(store: MatchStore): void {
  const { match, playback } = store.getState();
  openMatch(branchOf(match, playback.cursor, newOrigin()));
  goTo('table');
}
