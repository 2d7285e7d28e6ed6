import { itemsIn, STOCK_LISTS, stockKey } from '../../../../engine/campaign/company/stock';
import type { Sheet } from '../../../../engine/campaign/pack/sheet';
import { type Skill, SKILLS } from '../../../../engine/campaign/pack/terms';
import { sum } from '../../../../engine/core/sum';
import type { Build } from '../../../../engine/ironsprue/pack/buildSchema';
import type { Pack as TablePack } from '../../../../engine/ironsprue/pack/pack';
import type { Limits } from './limits';

/** A point that the pilot does not have is taken from their lowest other skill, so that moving one is one click. */
export function withSkill(skills: Sheet['skills'], skill: Skill, value: number, points: number): Sheet['skills'] {
  const next = { ...skills, [skill]: value };
  const [donor] = SKILLS.filter((other) => other !== skill && next[other] > 0).sort((a, b) => next[a] - next[b]);
  const isOver = value > skills[skill] && sum(Object.values(next)) > points;
  return isOver && donor ? { ...next, [donor]: next[donor] - 1 } : next;
}

/** When the hands are full, what was picked up first is put down. */
export const toggled = (ids: readonly string[], id: string, most: number): string[] =>
  ids.includes(id) ? ids.filter((other) => other !== id) : most > 0 ? [...ids, id].slice(-most) : [];

export const outsideStock = ({ stock }: Limits, build: Build): string[] =>
  itemsIn(build).filter((item) => stock && !stock.has(item));

/** The pack that the bench offers: the stock, all else too if it can be rented, and the pilots whom nobody else flies as. */
export function benchPack(table: TablePack, { stock, rented }: Limits, others: readonly Sheet[]): TablePack {
  const offered = <T extends { id: string }>(list: (typeof STOCK_LISTS)[number], items: readonly T[]): T[] =>
    items.flatMap((item) => {
      const isBuiltIn = 'hands' in item && item.hands === 0;
      if (!stock || isBuiltIn || stock.has(stockKey(list, item.id))) return [item];
      if (rented === 0) return [];
      return ['name' in item ? { ...item, name: `${String(item.name)} (rented)` } : item];
    });
  return {
    ...table,
    chassis: offered('chassis', table.chassis),
    heads: offered('heads', table.heads),
    arms: offered('arms', table.arms),
    legs: offered('legs', table.legs),
    backs: offered('backs', table.backs),
    equipment: offered('equipment', table.equipment),
    loads: offered('loads', table.loads),
    pilots: table.pilots.filter(({ id }) => others.every(({ loadout }) => loadout.mech.pilot !== id)),
  };
}
