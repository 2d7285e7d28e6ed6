import type { Rules, SceneOf, Types } from '../../engine/core/rules';
import { eventsOf } from '../../saves/match';
import type { RecordEntry } from '../../saves/save';
import type { PlayedGame, PlayedMatch } from './reporter';

/** One game of a match, as a stretch of its record. */
export interface Stretch<T extends Types> extends PlayedGame {
  /** How many of the record's events came before it, and how many had happened by its end. */
  span: [number, number];
  /** As it ended, or as it stands. */
  state: T['state'];
  /** Null if no decision was timed. */
  ms: number | null;
}

/** The match just after an event, with the odds that its entry kept. */
export interface Moment<T extends Types> extends SceneOf<T> {
  at: number;
  odds: RecordEntry<T>['odds'];
}

interface Tallier<T extends Types, G extends Stretch<T>> {
  blank(stretch: Stretch<T> & { result: null }): G;
  /** What is told of each event of one game. */
  watchers(game: G): ((moment: Moment<T>, event: T['event']) => void)[];
  /** The turn that a decision's time also counts for. */
  turnNow(game: G, state: T['state']): { ms: number | null } | undefined;
  resultOf(event: T['event']): G['result'];
  /** Whether an event after a game's result still belongs to that game. */
  closes(event: T['event']): boolean;
}

/** Divides a record into its games, and tallies each from the events that both players may see. */
export function gamesIn<T extends Types, G extends Stretch<T>>(
  rules: Rules<T>,
  pack: T['pack'],
  record: readonly RecordEntry<T>[],
  tallier: Tallier<T, G>,
): G[] {
  const state = rules.empty();
  const blank = (index: number, at: number): G =>
    tallier.blank({ index, span: [at, at], decisions: 0, state, result: null, ms: null });
  let game = blank(0, 0);
  let watchers = tallier.watchers(game);
  const games = [game];
  let at = 0;
  for (const [decision, { events, thinkingMs, odds }] of record.entries()) {
    for (const whole of events) {
      const event = rules.eventSeenBy(whole, null);
      if (game.result && !tallier.closes(event)) {
        game.state = rules.copy(state);
        games.push((game = blank(game.index + 1, at)));
        watchers = tallier.watchers(game);
      }
      if (event.type === 'decided' && thinkingMs !== undefined) {
        const turn = tallier.turnNow(game, state);
        for (const timed of turn ? [game, turn] : [game]) timed.ms = (timed.ms ?? 0) + thinkingMs;
      }
      rules.evolve(state, event);
      const moment = { pack, state, at: ++at, odds };
      for (const watch of watchers) watch(moment, event);
      game.result ??= tallier.resultOf(event);
      [game.span[1], game.decisions] = [at, decision + 1];
    }
  }
  return games;
}

/** Where a match stood after each event, and the state that it ends in. `placeOf` counts its games from 1. */
export function momentsIn<T extends Types>(
  rules: Rules<T>,
  record: readonly RecordEntry<T>[],
  placeOf: (state: T['state']) => { game: number; round: number },
): Pick<PlayedMatch<PlayedGame>, 'moments'> & { state: T['state'] } {
  const state = rules.empty();
  const moments = [{ game: 1, round: 0, decision: 0 }];
  for (const [decision, { events }] of record.entries()) {
    for (const event of events) {
      rules.evolve(state, event);
      moments.push({ ...placeOf(state), decision });
    }
  }
  return { moments, state };
}

/** The games that ended before a branch began are its parent's. */
export function ownGames<T extends Types, G extends Stretch<T>>(
  record: readonly RecordEntry<T>[],
  games: readonly G[],
): G[] {
  const branched = eventsOf(record).findLastIndex(({ type }) => type === 'reseeded');
  return games.filter(({ result, span }) => !result || span[1] > branched);
}
