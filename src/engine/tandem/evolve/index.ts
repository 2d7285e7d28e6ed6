import { evolveBy, noChange } from '../../core/changes';
import type { GameEvent } from '../model/events';
import type { State } from '../model/state';
import { GROUND_CHANGES } from './ground';
import { MATCH_CHANGES } from './match';
import { ROUND_CHANGES } from './round';
import { UNIT_CHANGES } from './unit';

/** Applies one event in place. It holds no rule and reads no pack, so old events fold the same way for ever. */
export const evolve = evolveBy<State, GameEvent>({
  decided(state) {
    state.decisions++;
  },
  ...MATCH_CHANGES,
  ...ROUND_CHANGES,
  ...UNIT_CHANGES,
  ...GROUND_CHANGES,
  reseeded: noChange,
  tiesRolled: noChange,
  checked: noChange,
  secretActed: noChange,
  attackBegan: noChange,
  misfireRolled: noChange,
  damageRolled: noChange,
  damageReduced: noChange,
  blast: noChange,
});
