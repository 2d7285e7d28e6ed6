import type { Hex } from '../../../engine/core/hex';
import { assemble } from '../../../engine/ironsprue/build/assemble';
import { freshMech } from '../../../engine/ironsprue/model/fresh';
import { emptyState } from '../../../engine/ironsprue/model/state';
import type { Side } from '../../../engine/core/sides';
import { NO_DICE } from '../../../engine/core/dice';
import type { Build } from '../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { emit, type Play } from '../../../engine/ironsprue/scene';

export interface Staged {
  build: Build;
  side: Side;
  hex: Hex;
  /** D3. Its pilot's Ability works, as if the right ally were fielded. */
  ability: boolean;
}

/**
 * Whole, cold mechs on a map of the pack, with no match around them and no round begun, for asking the rules
 * "what if". A mech's ID is its place in the list. The builds need not be legal.
 */
export function stage(pack: Pack, map: string, mechs: readonly Staged[]): Play {
  const fielded = mechs.map(({ build, side, ability }, id) =>
    freshMech({ id, side, rosterPlace: 0, spec: assemble(pack, build), abilityThrough: ability ? id : null }),
  );
  const play: Play = { pack, state: { ...emptyState(), map, mechs: fielded }, dice: NO_DICE, events: [] };
  mechs.forEach(({ hex }, mech) => emit(play, { type: 'mechPlaced', mech, hex }));
  return play;
}
