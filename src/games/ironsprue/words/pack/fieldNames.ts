import { ACTION_NAMES, LOAD_NAMES, SLOT_NAMES } from '../../../../engine/ironsprue/model/names';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import type { Ability } from '../../../../engine/ironsprue/pack/ability';
import type { PackNames } from '../../../../saves/packs/names';
import { type FieldPath, spaced } from '../../../../saves/packs/values';
import { abilityText } from '../abilities';
import { numeral } from '../../../../saves/words';
import { NUMBER_NAMES } from './numberNames';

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
export type PackEntry = Pack[List][number];

export function entryName(pack: Pack, entry: PackEntry): string {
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
const linkOf = ([first]: FieldPath): List | undefined => (first === 'loads' ? 'loads' : LINKS[String(first)]);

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

export function fieldName(path: FieldPath): string {
  const key = String(path.at(-1));
  // A kit's loads go by mount. The pack's list of loads goes by place, and its fields have their own names.
  const named = path[0] === 'loads' && typeof path[1] === 'string' ? `${key}Load` : key;
  return FIELD_NAMES[named] ?? spaced(named);
}

/** `path` begins with `numbers` or `options`. */
function numberName(path: FieldPath): { name: string; rule?: string } {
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
  behind: 'Its side is behind',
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
const keywordName = (keyword: string | number): string =>
  typeof keyword === 'number' ? numeral(keyword) : (KEYWORDS[keyword] ?? spaced(keyword));

export const packNames: PackNames<Pack> = {
  nouns: LIST_NOUNS,
  freeText: ['name', 'faction', 'specialty', 'description', 'plan', 'paint'],
  field: fieldName,
  number: numberName,
  keyword: keywordName,
  item: entryName,
  link: linkOf,
  whole: (group) =>
    'effect' in group ? `${String(group.name)} (${abilityText(group as Ability).slice(0, -1)})` : undefined,
};
