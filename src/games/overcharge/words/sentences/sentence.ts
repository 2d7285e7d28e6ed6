import type { GameEvent } from '../../../../engine/overcharge/model/events';
import type { UnitId } from '../../../../engine/overcharge/model/terms';
import type { Scene } from '../../../../engine/overcharge/scene';
import type { SentenceTable } from '../../../../saves/log';

/** The game just after the event being told. */
export interface LogScene extends Scene {
  /** The events of this decision that came before it. */
  earlier: readonly GameEvent[];
  next: GameEvent | undefined;
  name: (unit: UnitId) => string;
}

export type Sentences = SentenceTable<GameEvent, LogScene>;

/** What the action being told cost, such as " (2 AP)". Nothing for one that was free, or is no action. */
export function paid({ earlier }: LogScene): string {
  const action = earlier.find((event) => event.type === 'acted');
  return action && action.ap > 0 ? ` (${action.ap} AP)` : '';
}

/** The events of one type that came just before the one being told. */
export function runBefore<T extends GameEvent['type']>(
  { earlier }: LogScene,
  type: T,
): Extract<GameEvent, { type: T }>[] {
  const run = earlier.slice(earlier.findLastIndex((event) => event.type !== type) + 1);
  return run as Extract<GameEvent, { type: T }>[];
}
