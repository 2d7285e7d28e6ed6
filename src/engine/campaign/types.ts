import { z } from 'zod';
import type { Command } from './model/commands';
import type { Decision } from './model/decisions';
import type { GameEvent } from './model/events';
import type { State } from './model/state';
import type { Pack } from './pack/pack';

const chance = z.number().min(0).max(1);

/** The chances that a check succeeds, and that it brings its consequence. */
export const oddsSchema = z.object({ success: chance, consequence: chance });
export type Odds = z.infer<typeof oddsSchema>;

/** What `T` is in `Rules<T>`, `Match<T>` and the like. */
export interface Campaign {
  pack: Pack;
  state: State;
  command: Command;
  event: GameEvent;
  decision: Decision;
  odds: Odds;
}
