import { recordOf, rounded } from './arithmetic';
import type { Edition } from './batch';
import type { Subject } from './standings';
import { type Bounds, estimate, meanInterval } from './statistics';
import { type Counter, keyOf, type Tally } from './tally';

const FIGURES = ['uses', 'damage', 'kills'] as const;

/** What one mech did with one weapon, in one game. */
export type WeaponUse = { id: string } & Record<(typeof FIGURES)[number], number>;

/** `damage`, `uses` and `kills` are means over the `carried` times that a mech took it into a game. */
export type WeaponRecord = Subject &
  Bounds & {
    carried: number;
    damage: number;
    /** How far `damage` may be out. `low` and `high` are its 95% interval. */
    margin: number | null;
    uses: number;
    damagePerUse: number | null;
    kills: number;
  };

export function countWeapon({ add }: Counter, weapon: WeaponUse, table = 'weapons'): void {
  for (const figure of FIGURES) add(keyOf(table, figure, weapon.id), weapon[figure]);
}

/** Leaves out those that nobody carried. */
export function weaponRecords(tally: Tally, edition: Edition, weapons: Subject[], table = 'weapons'): WeaponRecord[] {
  const atWork = (weapon: Subject): WeaponRecord => {
    const { damage, uses, kills } = recordOf(FIGURES, (figure) =>
      estimate(tally.ratios[keyOf(table, figure, weapon.id)], edition),
    );
    return {
      ...weapon,
      carried: damage.of,
      damage: rounded(damage.value, 4),
      ...meanInterval(damage),
      uses: rounded(uses.value, 4),
      damagePerUse: uses.count === 0 ? null : rounded(damage.count / uses.count, 4),
      kills: rounded(kills.value, 4),
    };
  };
  return weapons.map(atWork).filter(({ carried }) => carried > 0);
}
