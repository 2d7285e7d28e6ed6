import type { GameEvent } from '../../../../engine/tandem/model/events';
import { copyState, GM, PLAYERS, type State } from '../../../../engine/tandem/model/state';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { tandemRules } from '../../../../engine/tandem/rules';
import type { Tandem } from '../../../../engine/tandem/types';
import type { RecordEntry } from '../../../../saves/save';
import type { Played } from './played';
import { swingWatcher } from './swings';
import { tally, turnNow } from './tally';

const blankGame = (index: number, at: number, state: State): Played => ({
  index,
  span: [at, at],
  decisions: 0,
  state,
  result: null,
  ms: null,
  fielded: [],
  met: [],
  fights: [],
  attacks: [],
  harms: [],
  calls: [],
  heat: [],
  losses: [],
  holders: [],
  swings: [],
});

/** A duel of a match is judged by itself, as a single one is. */
function resultOf(event: GameEvent): Played['result'] {
  if (event.type === 'missionEnded') return { winner: event.won ? PLAYERS : GM, reason: 'mission' };
  if (event.type === 'matchEnded') return { winner: event.winner, reason: 'conceded' };
  if (event.type !== 'duelEnded') return null;
  for (const reason of ['score', 'metalShare'] as const) {
    const [first, second] = event[reason];
    if (first !== second) return { winner: first > second ? 0 : 1, reason };
  }
  return { winner: null, reason: 'draw' };
}

/** Each duel or mission of a match in which a battle began. T18: it knows only what the players have been shown. */
export function gamesPlayed(pack: Pack, record: readonly RecordEntry<Tandem>[]): Played[] {
  const state = tandemRules.empty();
  let game = blankGame(0, 0, state);
  let watch = swingWatcher(game.swings);
  const games = [game];
  let at = 0;
  for (const [decision, { events, thinkingMs, odds }] of record.entries()) {
    for (const whole of events) {
      const event = tandemRules.eventSeenBy(whole, null);
      const closing = event.type === 'matchEnded' && event.cause !== 'conceded';
      if (game.result && !closing) {
        game.state = copyState(state);
        games.push((game = blankGame(game.index + 1, at, state)));
        watch = swingWatcher(game.swings);
      }
      if (event.type === 'decided' && thinkingMs !== undefined) {
        const turn = turnNow(game, state);
        for (const timed of turn ? [game, turn] : [game]) timed.ms = (timed.ms ?? 0) + thinkingMs;
      }
      tandemRules.evolve(state, event);
      const moment = { pack, state, at: ++at, odds };
      tally(game, moment, event);
      watch(moment, event);
      game.result ??= resultOf(event);
      [game.span[1], game.decisions] = [at, decision + 1];
    }
  }
  return games.filter(({ fights }) => fights.length > 0);
}
