import { isDecided, isReseeded } from '../engine/core/events';
import type { Types } from '../engine/core/rules';
import { fold } from '../engine/core/step';
import type { Match } from './match';
import type { RecordEntry } from './save';

const deciderOf = (entry: RecordEntry | undefined): number | undefined => entry?.events.find(isDecided)?.side;

/** A game can end with no die, by concession for one. */
const declaresResult = ({ game }: Match, { events }: RecordEntry): boolean =>
  events.some((event) => game.rules.isResult(event));

/** Undo is free until a die is rolled, a secret is shown, a result is declared or the opponent has decided. */
export function sealedAfter(match: Match, entry: RecordEntry): number {
  const { record, sealed } = match.save;
  const { rules } = match.game;
  const decision = rules.pending(match);
  if (entry.dice > 0 || !decision || rules.sealsUndo(decision) || declaresResult(match, entry))
    return record.length + 1;
  return deciderOf(entry) === deciderOf(record.at(-1)) ? sealed : record.length;
}

/** Nobody takes back a result, whatever the file's `sealed` says, or a bot's decision, which it would only make again. */
export function canUndo(match: Match): boolean {
  const { record, sealed, seats } = match.save;
  const last = record.at(-1);
  if (!last || record.length <= Math.max(1, sealed)) return false;
  if (last.events.some(isReseeded) || declaresResult(match, last)) return false;
  return seats[deciderOf(last) ?? 0]?.kind === 'person';
}

/** The match with a shorter record. A note or a hint on what is cut moves to the moment that play returns to. */
export function cutBack<T extends Types>(match: Match<T>, record: RecordEntry<T>[]): Match<T> {
  const events = record.flatMap((entry) => entry.events);
  const moved = <M extends { at: number }>(mark: M): M => ({ ...mark, at: Math.min(mark.at, events.length) });
  const { notes, hints, sealed } = match.save;
  const save = { ...match.save, notes: notes.map(moved), sealed: Math.min(sealed, record.length), record };
  if (hints) save.hints = hints.map(moved);
  const { rules, holder } = match.game;
  const state = fold(rules, events);
  if (holder) save.inner = save.inner?.filter(({ number }) => number <= holder.count(state));
  return { ...match, state, save };
}

export const undo = <T extends Types>(match: Match<T>): Match<T> =>
  canUndo(match) ? cutBack(match, match.save.record.slice(0, -1)) : match;
