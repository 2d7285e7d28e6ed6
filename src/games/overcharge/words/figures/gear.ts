import { indexOf, systemIn } from '../../../../engine/overcharge/pack/lookup';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { howMany, totalOf } from '../../../../sim/arithmetic';
import type { Harm, Played } from './played';
import { damageOf, type IsOwn, isToEnemy } from './sums';

/** What one weapon, system or directive did for some party. */
export interface Use {
  item: string;
  isWeapon: boolean;
  uses: number;
  ap: number;
  /** The enemies that it was rolled against, and those that dodged. */
  targets: number;
  dodged: number;
  /** To enemies, with the falls that it caused, and to its own side. */
  dealt: number;
  friendly: number;
  traumas: number;
  harms: Harm[];
}

/** All that a party used, after those of the `carried` that it could have. */
export function usesOf(pack: Pack, game: Played, isOwn: IsOwn, carried: readonly string[] = []): Use[] {
  const spendings = game.spendings.filter(isOwn);
  const isUsable = (id: string): boolean => indexOf(pack).weapons.has(id) || 'ap' in (systemIn(pack, id) ?? {});
  return [...new Set([...carried.filter(isUsable), ...spendings.flatMap(({ item }) => item ?? [])])].map((item) => {
    const [made, shots] = [
      spendings.filter((each) => each.item === item),
      game.shots.filter((shot) => isOwn(shot) && shot.weapon === item),
    ];
    const all = game.harms.filter((harm) => isOwn(harm.by) && harm.item === item);
    const harms = all.filter(isToEnemy);
    return {
      item,
      isWeapon: indexOf(pack).weapons.has(item),
      uses: made.length,
      ap: totalOf(made, 'ap'),
      targets: shots.length,
      dodged: howMany(shots, ({ dodged }) => dodged),
      dealt: damageOf(harms),
      friendly: damageOf(all) - damageOf(harms),
      traumas: howMany(harms, ({ trauma }) => trauma !== null),
      harms,
    };
  });
}
