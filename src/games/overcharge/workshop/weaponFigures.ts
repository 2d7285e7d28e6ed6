import { hitOdds } from '../../../engine/overcharge/odds/bare';
import type { Weapon } from '../../../engine/overcharge/pack/catalogue';
import { indexOf } from '../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { damageSum } from '../../../engine/overcharge/pack/terms';
import { percent } from '../../../saves/words';
import { compared, type Figure } from '../../../ui/workshop/ComparedOdds';
import { standardPack } from '../files/standardPack';

export const FIGURES = ['Dodged', 'Trauma', 'Mean damage', 'Per AP'];

interface Target {
  hull: number;
  /** Null if it cannot dodge. */
  processing: number | null;
  braced: boolean;
}

export const USUAL_TARGET = { hull: 1, processing: 1, braced: false };

function figuresOf({ numbers }: Pack, weapon: Weapon, { hull, processing, braced }: Target): string[] {
  const { damage, type, piercing = false, smart = false, size } = weapon;
  const { dodged, trauma, meanDamage } = hitOdds(
    { dice: damageSum(damage), type, piercing, smart },
    { hull, processing, brace: braced ? numbers.actions.brace : 0, shield: 0 },
    numbers.trauma.damage,
  );
  return [percent(dodged), percent(trauma), meanDamage.toFixed(1), (meanDamage / size).toFixed(1)];
}

/** One attack's `FIGURES`, beside those of the standard weapon. */
export function weaponFigures(pack: Pack, weapon: Weapon, target: Target): Figure[] {
  const standard = indexOf(standardPack).weapons.get(weapon.id);
  return compared(figuresOf(pack, weapon, target), standard && figuresOf(standardPack, standard, target));
}
