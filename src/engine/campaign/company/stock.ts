import { type Refusal, refuse } from '../../core/refusal';
import type { DraftBuild } from '../../ironsprue/pack/buildSchema';
import type { Pack as TablePack } from '../../ironsprue/pack/pack';
import type { Scene } from '../scene';

export const STOCK_LISTS = ['chassis', 'heads', 'arms', 'legs', 'backs', 'equipment', 'loads'] as const;
export type StockList = (typeof STOCK_LISTS)[number];

export const stockKey = (list: StockList, id: string): string => `${list}.${id}`;

/** What a build takes from the stock, each once. */
export function itemsIn(build: DraftBuild): string[] {
  const named: Record<StockList, (string | null)[]> = {
    chassis: [build.chassis],
    heads: [build.head],
    arms: [build.rightArm, build.leftArm],
    legs: [build.legs],
    backs: [build.back],
    equipment: [build.rightHand, build.leftHand],
    loads: Object.values(build.loads),
  };
  return [...new Set(STOCK_LISTS.flatMap((list) => named[list].flatMap((id) => (id ? [stockKey(list, id)] : []))))];
}

/** N13. The kits' parts, and what has been added. There is always enough of each. */
export const stockOf = (table: TablePack, added: readonly string[]): Set<string> =>
  new Set([...table.kits.flatMap(itemsIn), ...added]);

/** What could be added. A Back's weapon comes with its Back. */
export function outOfStock({ pack: { table }, state }: Scene): string[] {
  const stock = stockOf(table, state.stock);
  return STOCK_LISTS.flatMap((list) =>
    table[list].filter((item) => !('hands' in item && item.hands === 0)).map(({ id }) => stockKey(list, id)),
  ).filter((item) => !stock.has(item));
}

/** N13. How many items the company may still add. They can wait. */
export const stockOwed = (scene: Scene): number =>
  Math.min(
    outOfStock(scene).length,
    Math.max(0, scene.state.level * scene.pack.numbers.pilot.stockPerLevel - scene.state.stock.length),
  );

export function stockRefusal(scene: Scene, items: readonly string[]): Refusal | null {
  const lacking = outOfStock(scene);
  if (new Set(items).size < items.length || items.some((item) => !lacking.includes(item)))
    return refuse('notAddable', 'N13', 'Choose items that are not in the stock yet, each once.');
  const owed = stockOwed(scene);
  return items.length > owed ? refuse('tooMuchStock', 'N13', `The company may add ${owed} more for now.`) : null;
}
