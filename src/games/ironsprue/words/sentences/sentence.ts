import type { GameEvent } from '../../../../engine/ironsprue/model/events';
import type { Scene } from '../../../../engine/ironsprue/scene';
import type { Latest, SentenceTable } from '../../../../saves/log';

/** The game just before the event being told. */
export interface LogScene extends Scene {
  last: Latest<GameEvent>;
}

export type Sentences = SentenceTable<GameEvent, LogScene>;
