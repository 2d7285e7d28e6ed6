import { evolve } from '../../../engine/ironsprue/evolve';
import type { GameEvent } from '../../../engine/ironsprue/model/events';
import { mechOf } from '../../../engine/ironsprue/model/lookup';
import { PART_NAMES } from '../../../engine/ironsprue/model/names';
import { emptyState, type State } from '../../../engine/ironsprue/model/state';
import { stopsBetween, type Timeline, type TimelineMark, type TimelineSpan } from '../../../saves/timeline';
import { mechName } from './names';

const NAMES = {
  die: 'die',
  action: 'action',
  turn: 'activation',
  minor: 'Part lost',
  kill: 'Kill',
  score: 'Scoring',
  game: 'Game',
};

type EventTypes = readonly GameEvent['type'][];

/** What a die does at once, which is shown with it. */
const EFFECTS: EventTypes = ['partDamaged', 'partDestroyed', 'criticalSuffered', 'criticalEnded', 'mechDestroyed'];
/** What comes between the teams and a game's first decision. */
const OPENING: EventTypes = ['rolledOff', 'battleBegan', 'wearCarried'];
/** What may come between the start of an activation or a game and its first decision. */
const UPKEEP: EventTypes = [
  'stateEnded',
  'exposureChanged',
  'heatChanged',
  'enemyHeatNoted',
  'mpChanged',
  'partRepaired',
  ...OPENING,
];

function isRoll(event: GameEvent): boolean {
  if (event.type === 'locationRolled') return event.die !== null;
  if (event.type === 'volleyBegan') return event.dice.length > 0;
  return event.type === 'rolledOff' || event.type.endsWith('Rolled');
}

/** Whatever came before this event is complete. A Charge's move is part of the Charge. */
function endsAnAction(event: GameEvent): boolean {
  if (event.type === 'moveDeclared') return event.budget === null;
  return ['actionTaken', 'battleActionTaken', 'stoodUp', 'mechPlaced', 'activationEnded'].includes(event.type);
}

function stopsOf(events: readonly GameEvent[], first: number): Timeline['stops'] {
  const stops = { die: new Set<number>(), action: new Set<number>(), turn: new Set<number>() };
  const past = (index: number, types: EventTypes): number => {
    let at = index + 1;
    while (types.some((type) => type === events[at]?.type)) at++;
    return at;
  };
  const before = (index: number): number => {
    let at = index;
    while (['decided', 'reseeded', 'activationClosed'].includes(events[at - 1]?.type ?? '')) at--;
    return at;
  };
  events.forEach((event, index) => {
    if (isRoll(event)) stops.die.add(past(index, EFFECTS));
    if (endsAnAction(event)) stops.action.add(before(index));
    if (event.type === 'zonesScored' && event.holders.length > 0) stops.action.add(index + 1);
    if (event.type === 'activationBegan' || event.type === 'teamsRevealed' || event.type === 'gameEnded') {
      const at = past(index, [...UPKEEP, 'matchEnded']);
      stops.action.add(at);
      stops.turn.add(at);
    }
  });
  return stopsBetween(first, events.length, stops);
}

/** `state` is the state before the event. */
function markOf(state: State, event: GameEvent): Omit<TimelineMark, 'at'> | null {
  if (event.type === 'zonesScored' && event.score.join() !== state.score.join())
    return { kind: 'score', side: null, text: `Zones bring the score to ${event.score.join(' : ')}` };
  if (event.type === 'mechExited')
    return { kind: 'score', side: 0, text: `${mechName(state, event.mech)} leaves by the exit` };
  if (event.type !== 'mechDestroyed' && event.type !== 'partDestroyed') return null;
  const [name, { side }] = [mechName(state, event.mech), mechOf(state, event.mech)];
  if (event.type === 'mechDestroyed') return { kind: 'kill', side, text: `${name} is destroyed` };
  return event.part === 'core' ? null : { kind: 'minor', side, text: `${name} loses its ${PART_NAMES[event.part]}` };
}

/** Null until teams have been revealed: there is no board before that. */
export function timelineOf(events: readonly GameEvent[]): Timeline | null {
  const state = emptyState();
  const [spans, marks]: [TimelineSpan[], TimelineMark[]] = [[], []];
  events.forEach((event, index) => {
    const mark = markOf(state, event);
    if (mark) marks.push({ ...mark, at: index + 1 });
    evolve(state, event);
    if (event.type === 'situationStaged') spans.length = 0;
    else if (event.type !== 'teamsRevealed' && event.type !== 'roundBegan') return;
    let at = index + 1;
    while (OPENING.some((type) => type === events[at]?.type)) at++;
    spans.push({ at, game: state.results.length, round: state.round });
  });
  const first = spans[0]?.at;
  if (first === undefined) return null;
  return { first, last: events.length, stops: stopsOf(events, first), spans, marks, names: NAMES };
}
