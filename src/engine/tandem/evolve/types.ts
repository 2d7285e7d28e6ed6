import type { Changes } from '../../core/changes';
import type { GameEvent } from '../model/events';
import type { State } from '../model/state';

export type SomeChanges = Partial<Changes<State, GameEvent>>;
