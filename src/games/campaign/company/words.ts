import { repairsFromHull, tuningOf } from '../../../engine/campaign/company/stats';
import { STOCK_LISTS, type StockList, stockKey } from '../../../engine/campaign/company/stock';
import type { Assignment } from '../../../engine/campaign/model/terms';
import { pilotOf } from '../../../engine/campaign/model/lookup';
import { indexOf, type Pack } from '../../../engine/campaign/pack/pack';
import type { TriggerChoice } from '../../../engine/campaign/pack/sheet';
import type { Skill } from '../../../engine/campaign/pack/terms';
import type { Scene } from '../../../engine/campaign/scene';
import { capitalise } from '../../../engine/core/text';
import type { Tuning } from '../../../engine/ironsprue/battle/setup';
import { assemble } from '../../../engine/ironsprue/build/assemble';
import type { CatalogueItem } from '../../../engine/ironsprue/build/fitting';
import { ACTION_NAMES } from '../../../engine/ironsprue/model/names';
import type { Slot } from '../../../engine/ironsprue/pack/build';
import type { Pack as TablePack } from '../../../engine/ironsprue/pack/pack';
import { counted, listed, signed } from '../../../saves/words';
import { cellOf, COLUMNS, itemName, itemNotes } from '../../ironsprue/words/catalogue';

/** A kept company may name what the open pack lacks. */
export const entryOf = (
  pack: Pack,
  list: 'triggers' | 'backgrounds' | 'kit',
  id: string,
): { name: string; text: string } => indexOf(pack)[list].get(id) ?? { name: 'Not in these rules', text: '' };

export const triggerLabel = (pack: Pack, { trigger, words }: TriggerChoice): string =>
  words ?? entryOf(pack, 'triggers', trigger).name;

export const SKILL_USES: Record<Skill, string> = {
  hull: 'Lift, brace and break things',
  agility: 'Run, climb and keep your feet',
  systems: 'Scan, signal and jam',
  engineering: 'Run hot, and keep running',
};

const GAINS: [keyof Tuning, string][] = [
  ['core', 'Core Durability'],
  ['initiative', 'Initiative'],
  ['evasion', 'Evasion'],
  ['speed', 'Speed'],
  ['eDef', 'E-Def'],
  ['sensors', 'Sensors'],
  ['reactorCap', 'Reactor Cap'],
];

/** N12. What raising a skill from `from` to `points` adds to the mech, or nothing. */
export function gainsText(pack: Pack, skill: Skill, points: number, from = 0): string {
  const tuningAt = (value: number): Tuning =>
    tuningOf(pack, { hull: 0, agility: 0, systems: 0, engineering: 0, [skill]: value });
  const gain = (key: keyof Tuning): number => (tuningAt(points)[key] ?? 0) - (tuningAt(from)[key] ?? 0);
  const repairs = skill === 'hull' ? repairsFromHull(pack, points) - repairsFromHull(pack, from) : 0;
  return [
    ...GAINS.flatMap(([key, name]) => (gain(key) === 0 ? [] : [`${signed(gain(key))} ${name}`])),
    ...(repairs > 0 ? [`+${counted(repairs, 'repair')}`] : []),
    ...(gain('stress') > 0 ? [`${signed(-gain('stress'))} to Stress rolls`] : []),
  ].join(', ');
}

/** N23, N24. What of a pilot's a reserve is on, or nothing if it is on the whole mech. */
export function assignedUse({ pack, state }: Scene, { pilot, mounts, skill, attack }: Assignment): string {
  if (skill) return `${capitalise(skill)} checks`;
  if (attack) return `${ACTION_NAMES[attack]} attacks`;
  if (!mounts || pilot === undefined) return '';
  const { gear } = assemble(pack.table, pilotOf(state, pilot).loadout.mech);
  const names = mounts.map((mount) => gear[mount]?.item.name ?? 'a weapon');
  const isTwin = (name: string): boolean => Object.values(gear).filter(({ item }) => item.name === name).length > 1;
  return listed(
    names.map((name, at) => (isTwin(name) ? `${mounts[at] === 'leftHand' ? 'left' : 'right'} ${name}` : name)),
  );
}

export const STOCK_KINDS: Record<StockList, { one: string; many: string; slot: Slot }> = {
  equipment: { one: 'Hand item', many: 'Hand items', slot: 'rightHand' },
  chassis: { one: 'Chassis', many: 'Chassis', slot: 'chassis' },
  heads: { one: 'Head', many: 'Heads', slot: 'head' },
  arms: { one: 'Arm', many: 'Arms', slot: 'rightArm' },
  legs: { one: 'Legs', many: 'Legs', slot: 'legs' },
  backs: { one: 'Back', many: 'Backs', slot: 'back' },
  loads: { one: 'Load', many: 'Loads', slot: 'rightHandLoad' },
};

export interface StockEntry {
  key: string;
  list: StockList;
  item: CatalogueItem;
  name: string;
  figures: string;
  notes: string;
}

/** These items of the stock, in the order given. */
export function stockEntries(table: TablePack, keys: readonly string[]): StockEntry[] {
  return keys.flatMap((key) =>
    STOCK_LISTS.flatMap((list) => {
      const items: readonly CatalogueItem[] = table[list];
      const item = items.find(({ id }) => stockKey(list, id) === key);
      if (!item) return [];
      const gun = list === 'loads' && table.equipment.find(({ id }) => 'weapon' in item && id === item.weapon);
      const figures = COLUMNS[STOCK_KINDS[list].slot].flatMap((column) => {
        const cell = cellOf(table, item, column);
        return cell && cell.order !== 0 ? [`${column.heading}\u00a0${cell.text}`] : [];
      });
      const name = gun ? `${itemName(item)} for the ${gun.name}` : itemName(item);
      return [{ key, list, item, name, figures: figures.join(' · '), notes: itemNotes(table, item) }];
    }),
  );
}
