import { longestShot, weaponOdds } from '../../../engine/tandem/odds/bare';
import type { Weapon } from '../../../engine/tandem/pack/catalogue';
import { indexOf } from '../../../engine/tandem/pack/lookup';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { percent } from '../../../saves/words';
import { compared, type Figure } from '../../../ui/workshop/ComparedOdds';
import { standardPack } from '../files/standardPack';

export const USUAL_STAT = 12;
export const FIGURES = ['Direct Hit', 'Mean damage', 'Against plating'] as const;

function figuresOf({ numbers }: Pack, weapon: Weapon, stat: number, squares: number): string[] {
  const [bare, plated] = [false, true].map((plating) => weaponOdds(numbers, weapon, stat, squares, plating));
  if (!bare || !plated) return FIGURES.map(() => '–');
  return [percent(bare.directHit), bare.meanDamage.toFixed(1), plated.meanDamage.toFixed(1)];
}

/** A weapon's odds within its Range and on the way to its longest shot, beside those of the standard weapon. */
export function weaponFigures(pack: Pack, weapon: Weapon, stat: number): { squares: number; figures: Figure[] }[] {
  const standard = indexOf(standardPack).weapons.get(weapon.id);
  const longest = longestShot(pack.numbers, weapon);
  const distances = [weapon.range, Math.ceil((weapon.range + longest) / 2), longest];
  if (standard) distances.push(standard.range, longestShot(standardPack.numbers, standard));
  return [...new Set(distances)]
    .sort((a, b) => a - b)
    .map((squares) => {
      const before = standard && figuresOf(standardPack, standard, stat, squares);
      return { squares, figures: compared(figuresOf(pack, weapon, stat, squares), before) };
    });
}
