import { opponent } from '../../../../engine/core/sides';
import type { GameEvent } from '../../../../engine/overcharge/model/events';
import { GM, SQUAD } from '../../../../engine/overcharge/model/state';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { overchargeRules } from '../../../../engine/overcharge/rules';
import type { Overcharge } from '../../../../engine/overcharge/types';
import type { RecordEntry } from '../../../../saves/save';
import { gamesIn } from '../../../../sim/report/games';
import { deedWatcher } from './deeds';
import { harmWatcher } from './harms';
import type { Played } from './played';
import { noteStanding } from './standings';
import { swingWatcher } from './swings';
import { tallyTurns } from './turns';

/** Each duel of a match is judged by itself. */
function resultOf(event: GameEvent): Played['result'] {
  switch (event.type) {
    case 'battleEnded':
      return { winner: event.won ? SQUAD : GM, reason: event.cause };
    case 'matchEnded':
      return { winner: event.winner, reason: 'conceded' };
    case 'duelEnded': {
      if (event.routed !== null) return { winner: opponent(event.routed), reason: 'routed' };
      const reason = (['score', 'hpShare'] as const).find((each) => event[each][0] !== event[each][1]);
      return reason
        ? { winner: event[reason][0] > event[reason][1] ? 0 : 1, reason }
        : { winner: null, reason: 'draw' };
    }
    default:
      return null;
  }
}

/** Each duel of a match, or battle of a sortie, that began. To concede before a later one's first round adds no game. */
export function gamesPlayed(pack: Pack, record: readonly RecordEntry<Overcharge>[]): Played[] {
  const games = gamesIn<Overcharge, Played>(overchargeRules, pack, record, {
    blank: (stretch) => ({
      ...stretch,
      ...{ repairs: 0, turns: [], spendings: [], shots: [], harms: [] },
      ...{ heat: [], losses: [], deeds: [], standings: [], swings: [] },
    }),
    watchers: (game) => [
      (moment, event) => tallyTurns(game, moment, event),
      harmWatcher(game),
      deedWatcher(game),
      swingWatcher(game.swings),
      (moment, event) => noteStanding(game, moment, event),
    ],
    turnNow: ({ turns }, { battle }) => (battle?.turn ? turns.at(-1) : undefined),
    resultOf,
    closes: (event) => event.type === 'matchEnded' && event.cause !== 'conceded',
  });
  return games.filter(({ index, result, standings }) => standings.length > (index > 0 && result ? 1 : 0));
}
