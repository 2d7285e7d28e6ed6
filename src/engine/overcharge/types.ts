import type { Command } from './model/commands';
import type { Decision } from './model/decisions';
import type { GameEvent } from './model/events';
import type { State } from './model/state';
import type { ShownOdds } from './odds/shown';
import type { Pack } from './pack/pack';

/** What `T` is in `Rules<T>`, `Match<T>` and the like. */
export interface Overcharge {
  pack: Pack;
  state: State;
  command: Command;
  event: GameEvent;
  decision: Decision;
  odds: ShownOdds;
}
