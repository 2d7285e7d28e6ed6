import { evolve } from '../../../engine/ironsprue/evolve';
import type { GameEvent } from '../../../engine/ironsprue/model/events';
import { mechOf } from '../../../engine/ironsprue/model/lookup';
import { PART_NAMES } from '../../../engine/ironsprue/model/names';
import { emptyState, type State } from '../../../engine/ironsprue/model/state';
import type { Side } from '../../../engine/core/sides';
import { mechName } from './names';

export const STRIDES = ['die', 'action', 'activation'] as const;
export type Stride = (typeof STRIDES)[number];

/** Every `at` in a timeline is a moment: how many events have happened. */
export interface Mark {
  at: number;
  kind: 'part' | 'kill' | 'score';
  /** Who lost the part or the mech. */
  side: Side | null;
  text: string;
}

/** A round of a game, counted from 0, or as round 0 its deployment. */
export interface Span {
  at: number;
  game: number;
  round: number;
}

export interface Timeline {
  /** The first moment with a board to show. */
  first: number;
  last: number;
  /** Where a step of each length may land, in order. */
  stops: Record<Stride, number[]>;
  spans: Span[];
  marks: Mark[];
}

type Types = readonly GameEvent['type'][];

/** What a die does at once, which is shown with it. */
const EFFECTS: Types = ['partDamaged', 'partDestroyed', 'criticalSuffered', 'criticalEnded', 'mechDestroyed'];
/** What may come between the start of an activation or a game and its first decision. */
const UPKEEP: Types = [
  'stateEnded',
  'exposureChanged',
  'heatChanged',
  'enemyHeatNoted',
  'mpChanged',
  'partRepaired',
  'rolledOff',
];

function isRoll(event: GameEvent): boolean {
  if (event.type === 'locationRolled') return event.die !== null;
  if (event.type === 'volleyBegan') return event.dice.length > 0;
  return event.type === 'rolledOff' || event.type.endsWith('Rolled');
}

/** Whatever came before this event is complete. A Charge's move is part of the Charge. */
function endsAnAction(event: GameEvent): boolean {
  if (event.type === 'moveDeclared') return event.budget === null;
  return ['actionTaken', 'stoodUp', 'mechPlaced', 'activationEnded'].includes(event.type);
}

function stopsOf(events: readonly GameEvent[], first: number): Timeline['stops'] {
  const stops = { die: new Set([first]), action: new Set([first]), activation: new Set([first]) };
  const past = (index: number, types: Types): number => {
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
      stops.activation.add(at);
    }
  });
  const ordered = (stride: Stride): number[] =>
    [...stops[stride].add(events.length)].filter((at) => at >= first).sort((a, b) => a - b);
  return { die: ordered('die'), action: ordered('action'), activation: ordered('activation') };
}

/** `state` is the state before the event. */
function markOf(state: State, event: GameEvent): Omit<Mark, 'at'> | null {
  if (event.type === 'zonesScored' && event.score.join() !== state.score.join())
    return { kind: 'score', side: null, text: `Zones bring the score to ${event.score.join(' : ')}` };
  if (event.type !== 'mechDestroyed' && event.type !== 'partDestroyed') return null;
  const [name, { side }] = [mechName(state, event.mech), mechOf(state, event.mech)];
  if (event.type === 'mechDestroyed') return { kind: 'kill', side, text: `${name} is destroyed` };
  return event.part === 'core' ? null : { kind: 'part', side, text: `${name} loses its ${PART_NAMES[event.part]}` };
}

/** Null until teams have been revealed: there is no board before that. */
export function timelineOf(events: readonly GameEvent[]): Timeline | null {
  const state = emptyState();
  const [spans, marks]: [Span[], Mark[]] = [[], []];
  events.forEach((event, index) => {
    const mark = markOf(state, event);
    if (mark) marks.push({ ...mark, at: index + 1 });
    evolve(state, event);
    if (event.type === 'situationStaged') spans.length = 0;
    else if (event.type !== 'teamsRevealed' && event.type !== 'roundBegan') return;
    const at = index + (events[index + 1]?.type === 'rolledOff' ? 2 : 1);
    spans.push({ at, game: state.results.length, round: state.round });
  });
  const first = spans[0]?.at;
  return first === undefined ? null : { first, last: events.length, stops: stopsOf(events, first), spans, marks };
}

/** Where one step from `at` lands, forward or back. At either end it stays there. */
export function stepFrom({ stops, first, last }: Timeline, at: number, stride: Stride, way: 1 | -1): number {
  return way > 0
    ? (stops[stride].find((stop) => stop > at) ?? last)
    : (stops[stride].findLast((stop) => stop < at) ?? first);
}
