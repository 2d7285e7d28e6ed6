import type { GameEvent } from '../../../engine/campaign/model/events';
import { stopsBetween, type Timeline } from '../../../saves/timeline';

const NAMES = {
  die: 'roll',
  action: 'choice',
  turn: 'scene',
  minor: 'Harm',
  kill: 'Death',
  score: 'Won',
  game: 'Mission',
};

/** The journal is read and not watched, so it can be opened at any moment and has no marks to scrub between. */
export function timelineOf(events: readonly GameEvent[]): Timeline {
  const after = (...types: GameEvent['type'][]): number[] =>
    events.flatMap(({ type }, at) => (types.includes(type) ? at + 1 : []));
  const stops = stopsBetween(0, events.length, {
    die: after('checkRolled', 'roundRolled', 'downtimeRolled', 'fateRolled'),
    action: after('decided').map((at) => at - 1),
    turn: after('briefed', 'sceneEntered', 'battleLoomed'),
  });
  const spans = after('missionBegan').map((at, game) => ({ at, game, round: 0 }));
  return { first: 0, last: events.length, stops, spans, marks: [], names: NAMES };
}
