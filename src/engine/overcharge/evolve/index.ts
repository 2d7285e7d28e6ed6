import { evolveBy, noChange } from '../../core/changes';
import type { GameEvent } from '../model/events';
import type { State } from '../model/state';
import { GROUND_CHANGES } from './ground';
import { MATCH_CHANGES } from './match';
import { TURN_CHANGES } from './turn';
import { UNIT_CHANGES } from './unit';

/** Applies one event in place. It holds no rule and reads no pack, so old events fold the same way for ever. */
export const evolve = evolveBy<State, GameEvent>({
  decided(state) {
    state.decisions++;
  },
  ...MATCH_CHANGES,
  ...TURN_CHANGES,
  ...UNIT_CHANGES,
  ...GROUND_CHANGES,
  reseeded: noChange,
  openerRolled: noChange,
  attackBegan: noChange,
  damageRolled: noChange,
  dodged: noChange,
  hazardChecked: noChange,
  meltedDown: noChange,
  techUsed: noChange,
  rodeoRolled: noChange,
});
