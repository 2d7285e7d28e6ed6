import type { Side } from '../engine/core/sides';

export interface Sentence {
  text: string;
  rule: string;
  weight?: 'chapter' | 'turn' | 'notable';
  /** The paragraphs of a story that stand under it. */
  prose?: string[];
}

export const say = (rule: string, text: string, weight?: Sentence['weight']): Sentence => ({ rule, text, weight });

/** The latest earlier event of each type. */
export type Latest<E extends { type: string }> = { [K in E['type']]?: Extract<E, { type: K }> };

/** How each type of event is told. Null where one is not worth a line, or another event's line tells it. */
export type SentenceTable<E extends { type: string }, S> = {
  [K in E['type']]: ((event: Extract<E, { type: K }>, scene: S) => Sentence | null) | null;
};

export function sentenceFor<E extends { type: string }, S>(
  table: SentenceTable<E, S>,
  event: E,
  scene: S,
): Sentence | null {
  const tell = table[event.type as E['type']] as ((event: E, scene: S) => Sentence | null) | null;
  return tell?.(event, scene) ?? null;
}

export const BRANCHED = 'This branch leaves the original game here, with fresh dice.';

export interface LogLine extends Sentence {
  /** The place of the event that it tells. */
  at: number;
  /** Whose turn it falls in. */
  side: Side | null;
  /** Dice lie behind it. */
  rolled: boolean;
}

/** A sentence, a hint, or a note with its `place` among the notes. It shows once `moment` events have happened. */
export type LogEntry = { key: string; moment: number } & (
  LogLine | { text: string; place: number } | { text: string; side: Side }
);

export const hintLine = ({ text }: { text: string }): string => `Hint: ${text}`;

/** Each note or hint follows the last sentence before its moment. One pinned past the `last` moment is shown there. */
export function withNotes(
  lines: readonly LogLine[],
  notes: readonly { at: number; text: string }[],
  last: number,
  hints: readonly { at: number; text: string; side: Side }[] = [],
): LogEntry[] {
  return [
    ...lines.map((line) => ({ ...line, key: `line ${line.at}`, moment: line.at + 1 })),
    ...hints.map((hint, place) => ({
      text: hintLine(hint),
      side: hint.side,
      key: `hint ${place}`,
      moment: Math.min(hint.at, last),
    })),
    ...notes.map(({ at, text }, place) => ({ text, place, key: `note ${place}`, moment: Math.min(at, last) })),
  ].sort((a, b) => a.moment - b.moment);
}
