import { durabilityLeft, tuningOf } from '../../../engine/campaign/company/stats';
import type { Pilot } from '../../../engine/campaign/model/terms';
import type { Pack } from '../../../engine/campaign/pack/pack';
import { tunedSpec } from '../../../engine/ironsprue/battle/specs';
import { freshMech } from '../../../engine/ironsprue/model/fresh';
import type { Spec } from '../../../engine/ironsprue/model/spec';
import type { Mech } from '../../../engine/ironsprue/model/state';
import { byLocation } from '../../../engine/ironsprue/pack/build';

/** Alone and off the board, so that no Ability counts in its figures. */
export const loneMech = (spec: Spec): Mech => freshMech({ id: 0, side: 0, rosterPlace: 0, spec, abilityThrough: null });

/** A pilot's mech as Ironsprue's views want it: tuned, and with its damage. */
export function mechOf(pack: Pack, pilot: Pilot): Mech {
  const mech = loneMech(tunedSpec(pack.table, pilot.loadout.mech, tuningOf(pack, pilot.skills)));
  return {
    ...mech,
    durability: byLocation((part) => durabilityLeft(pack, pilot, part)),
    criticals: pilot.wear.criticals,
    loadUses: { ...mech.loadUses, ...pilot.wear.loadUses },
  };
}
