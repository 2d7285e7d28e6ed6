import type { GameEvent } from '../../../../engine/tandem/model/events';
import type { Scene } from '../../../../engine/tandem/scene';
import type { SentenceTable } from '../../../../saves/log';

/** The game just after the event being told, as the viewer sees it. */
export interface LogScene extends Scene {
  /** The events of this decision that came before it. */
  earlier: readonly GameEvent[];
  next: GameEvent | undefined;
}

export type Sentences = SentenceTable<GameEvent, LogScene>;
