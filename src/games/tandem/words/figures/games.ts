import type { GameEvent } from '../../../../engine/tandem/model/events';
import { GM, PLAYERS } from '../../../../engine/tandem/model/state';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { tandemRules } from '../../../../engine/tandem/rules';
import type { Tandem } from '../../../../engine/tandem/types';
import type { RecordEntry } from '../../../../saves/save';
import { gamesIn, type Stretch } from '../../../../sim/report/games';
import type { Played } from './played';
import { swingWatcher } from './swings';
import { tally, turnNow } from './tally';

const blankFigures = (): Omit<Played, keyof Stretch<Tandem>> => ({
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
  const games = gamesIn<Tandem, Played>(tandemRules, pack, record, {
    blank: (stretch) => ({ ...stretch, ...blankFigures() }),
    watchers: (game) => [(moment, event) => tally(game, moment, event), swingWatcher(game.swings)],
    turnNow,
    resultOf,
    closes: (event) => event.type === 'matchEnded' && event.cause !== 'conceded',
  });
  return games.filter(({ fights }) => fights.length > 0);
}
