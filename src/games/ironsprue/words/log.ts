import { evolve } from '../../../engine/ironsprue/evolve';
import type { GameEvent } from '../../../engine/ironsprue/model/events';
import { emptyState } from '../../../engine/ironsprue/model/state';
import type { Side } from '../../../engine/core/sides';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { COMBAT_SENTENCES } from './sentences/combat';
import { FLOW_SENTENCES } from './sentences/flow';
import type { Sentence, Sentences, Telling } from './sentences/telling';

export interface LogLine extends Sentence {
  /** The place of the event that it tells. */
  at: number;
  /** Whose activation it falls in. */
  side: Side | null;
}

const SENTENCES: Sentences<GameEvent['type']> = { ...FLOW_SENTENCES, ...COMBAT_SENTENCES };

/** The game in plain sentences. */
export function logOf(pack: Pack, events: readonly GameEvent[]): LogLine[] {
  const state = emptyState();
  const lines: LogLine[] = [];
  let side: Side | null = null;
  const telling: Telling = { pack, state, last: {} };
  events.forEach((event, at) => {
    const tell = SENTENCES[event.type] as ((event: GameEvent, telling: Telling) => Sentence | null) | null;
    const sentence = tell?.(event, telling);
    evolve(state, event);
    Object.assign(telling.last, { [event.type]: event });
    if (event.type === 'activationBegan') side = state.lastSide;
    if (event.type === 'activationEnded' || event.type === 'gameEnded') side = null;
    if (sentence) lines.push({ ...sentence, at, side });
  });
  return lines;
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
