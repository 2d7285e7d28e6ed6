import type { Dice } from '../../../engine/core/dice';
import type { Build } from '../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { anyOrNone } from '../../../sim/choose';
import { buildUnits, type Unit } from '../../../sim/search/catalogue';
import { buildOf, catalogueOf } from './catalogue';

/**
 * The right hand is filled first, and a two-handed item fits only there, so it gets a second chance to make up for the
 * left hand's.
 */
function evenHanded(pack: Pack, dice: Dice): Unit {
  const held = pack.equipment.flatMap(({ id, hands }) => new Array<string>(hands).fill(id));
  return { rightHand: anyOrNone(held, dice) ?? null };
}

/**
 * A legal roster from the whole catalogue of a sound pack. A mech's weapons are drawn first, and then each other choice
 * from all that can still carry them, so that a heavy weapon is as common as a light one.
 */
export function randomRoster(
  pack: Pack,
  dice: Dice,
  wishesAfter: (earlier: readonly Unit[]) => Unit[] = () => [],
): Build[] {
  const units = buildUnits(catalogueOf(pack), dice, (earlier) => [...wishesAfter(earlier), evenHanded(pack, dice)]);
  return units.map((unit) => buildOf(pack, unit));
}
