import type { SceneOf } from '../../../../engine/core/rules';
import type { GameEvent } from '../../../../engine/tandem/model/events';
import type { Tandem } from '../../../../engine/tandem/types';
import type { SentenceTable } from '../../../../saves/log';

/** The game just after the event being told, as the viewer sees it. */
export interface LogScene extends SceneOf<Tandem> {
  /** The events of this decision that came before it. */
  earlier: readonly GameEvent[];
  next: GameEvent | undefined;
}

export type Sentences = SentenceTable<GameEvent, LogScene>;
