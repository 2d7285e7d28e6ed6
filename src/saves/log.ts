import type { Side } from '../engine/core/sides';

export interface Sentence {
  text: string;
  rule: string;
  weight?: 'chapter' | 'turn' | 'notable';
}

export interface LogLine extends Sentence {
  /** The place of the event that it tells. */
  at: number;
  /** Whose turn it falls in. */
  side: Side | null;
  /** Dice lie behind it. */
  rolled: boolean;
}

/** A sentence, or a note with its `place` among the notes. It shows once `moment` events have happened. */
export type LogEntry = { key: string; moment: number } & (LogLine | { text: string; place: number });

/** Each note follows the last sentence before its moment. One pinned past the `last` moment is shown there. */
export function withNotes(
  lines: readonly LogLine[],
  notes: readonly { at: number; text: string }[],
  last: number,
): LogEntry[] {
  return [
    ...lines.map((line) => ({ ...line, key: `line ${line.at}`, moment: line.at + 1 })),
    ...notes.map(({ at, text }, place) => ({ text, place, key: `note ${place}`, moment: Math.min(at, last) })),
  ].sort((a, b) => a.moment - b.moment);
}
