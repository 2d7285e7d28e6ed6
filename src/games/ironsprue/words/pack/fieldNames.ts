import { capitalise } from '../../../../engine/core/text';
import { ACTION_NAMES, LOAD_NAMES, SLOT_NAMES } from '../../../../engine/ironsprue/model/names';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { numeral } from '../../../../saves/words';
import { NUMBER_NAMES } from './numberNames';

/** The keys that lead to a value. */
export type Path = readonly (string | number)[];

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], root);
}

/** With undefined, the key is taken out. */
export function setValueAt(root: unknown, path: Path, value: unknown): void {
  const [holder, key] = [valueAt(root, path.slice(0, -1)) as Record<string, unknown>, String(path.at(-1))];
  if (value === undefined) Reflect.deleteProperty(holder, key);
  else holder[key] = value;
}

/** The lists of a pack whose entries have IDs, and what one entry is called. */
export const LIST_NOUNS = {
  runners: 'runner',
  chassis: 'chassis',
  heads: 'Head',
  arms: 'Arm',
  legs: 'Legs',
  backs: 'Back',
  equipment: 'equipment',
  loads: 'load',
  pilots: 'pilot',
  maps: 'map',
} as const;
export type List = keyof typeof LIST_NOUNS;
export type Entry = Pack[List][number];

export const entriesOf = (pack: Pack, list: List): readonly Entry[] => pack[list];

export function entryName(pack: Pack, entry: Entry): string {
  if ('name' in entry) return entry.name;
  const weapon = pack.equipment.find(({ id }) => id === entry.weapon);
  return `${LOAD_NAMES[entry.kind]} (${weapon?.name ?? 'no weapon'})`;
}

const LINKS: Record<string, List> = {
  runner: 'runners',
  weapon: 'equipment',
  bond: 'pilots',
  pilot: 'pilots',
  chassis: 'chassis',
  head: 'heads',
  rightArm: 'arms',
  leftArm: 'arms',
  legs: 'legs',
  back: 'backs',
  rightHand: 'equipment',
  leftHand: 'equipment',
};

/** The list that a field of an entry or a kit points into, if it holds an ID. */
export const linkOf = ([first]: Path): List | undefined => (first === 'loads' ? 'loads' : LINKS[String(first)]);

/** For a key or keyword with no name of its own, so that a new one reads well enough at once. */
function spaced(key: string): string {
  const words = key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return capitalise(words);
}

const FIELD_NAMES: Record<string, string> = {
  ...SLOT_NAMES,
  eDef: 'E-Def',
  reactor: 'Reactor Cap',
  capacityBonus: 'Weight cap bonus',
  onHitHeat: 'On-hit Heat',
  extraHeat: 'Extra Heat',
  dice: 'Melee dice',
  limited: 'Uses in a game',
  support: 'Support effect',
  radius: 'Shared within',
};

export function fieldName(path: Path): string {
  const key = String(path.at(-1));
  // A kit's loads go by mount. The pack's list of loads goes by place, and its fields have their own names.
  const named = path[0] === 'loads' && typeof path[1] === 'string' ? `${key}Load` : key;
  return FIELD_NAMES[named] ?? spaced(named);
}

/** `path` begins with `numbers` or `options`. */
export function numberName(path: Path): { name: string; rule?: string } {
  const keys = path[0] === 'numbers' ? path.slice(1) : path;
  const [name, rule] = NUMBER_NAMES[keys.join('.')] ?? [spaced(String(path.at(-1)))];
  return { name, rule };
}

const KEYWORDS: Record<string, string> = {
  ...ACTION_NAMES,
  ...LOAD_NAMES,
  stoodStill: 'It has not moved',
  movedFar: 'It has moved far',
  charging: 'It Charges',
  inZone: 'It is in a zone',
  alone: 'It is alone',
  hot: 'It is hot',
  maimed: 'It has lost parts',
  foeLocked: 'The enemy is Locked',
  foeMaimed: 'The enemy has lost a part',
  foeWithin: 'The enemy is near',
  foeBeyond: 'The enemy is far',
  attackDice: 'Bonus dice to attack',
  defenceDice: 'Penalty dice to attackers',
  meleeDice: 'More melee dice',
  pen: 'More Pen',
  armor: 'More Armor',
  mpAfterAttack: 'MP after an attack',
  shedHeat: 'Shed Heat',
  repair: 'Repair a part',
  freeAction: 'A free action',
  ignorePenalty: 'Ignore a penalty',
  sureFooted: 'Any terrain is Open',
  unwatched: 'Safe from Overwatch',
};

/** One of the closed set of values that a field may have. */
export const keywordName = (keyword: string | number): string =>
  typeof keyword === 'number' ? numeral(keyword) : (KEYWORDS[keyword] ?? spaced(keyword));
