import type { EventOf, GameEvent } from '../model/events';
import type { State } from '../model/state';

/** What each of some types of event does to the state. */
export type Changes<T extends GameEvent['type']> = { [K in T]: (state: State, event: EventOf<K>) => void };
export type SomeChanges = Partial<Changes<GameEvent['type']>>;
