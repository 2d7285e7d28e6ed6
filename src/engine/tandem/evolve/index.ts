import type { GameEvent } from '../model/events';
import type { State } from '../model/state';
import { GROUND_CHANGES } from './ground';
import { MATCH_CHANGES } from './match';
import { ROUND_CHANGES } from './round';
import type { Changes } from './types';
import { UNIT_CHANGES } from './unit';

const nothing = (): void => {};

const CHANGES: Changes<GameEvent['type']> = {
  decided: (state) => void state.decisions++,
  ...MATCH_CHANGES,
  ...ROUND_CHANGES,
  ...UNIT_CHANGES,
  ...GROUND_CHANGES,

  // These only tell of dice and causes. What comes of them is in the events that follow.
  reseeded: nothing,
  tiesRolled: nothing,
  checked: nothing,
  secretActed: nothing,
  attackBegan: nothing,
  misfireRolled: nothing,
  damageRolled: nothing,
  damageReduced: nothing,
  blast: nothing,
};

const BY_TYPE = new Map(Object.entries(CHANGES)) as Map<string, (state: State, event: GameEvent) => void>;

/** Applies one event in place. It holds no rule and reads no pack, so old events fold the same way for ever. */
export const evolve = (state: State, event: GameEvent): void => BY_TYPE.get(event.type)?.(state, event);
