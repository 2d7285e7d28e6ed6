import type { EventOf, GameEvent } from '../../../../engine/ironsprue/model/events';
import type { Scene } from '../../../../engine/ironsprue/scene';
import type { Sentence } from '../../../../saves/log';

/** The game just before the event being told, and the latest earlier event of each type. */
export interface LogScene extends Scene {
  last: { [T in GameEvent['type']]?: EventOf<T> };
}

/** Null where an event is not worth a line, or another event's line tells it. */
export type Sentences<T extends GameEvent['type']> = {
  [K in T]: ((event: EventOf<K>, scene: LogScene) => Sentence | null) | null;
};

export const say = (rule: string, text: string, weight?: Sentence['weight']): Sentence => ({ rule, text, weight });
