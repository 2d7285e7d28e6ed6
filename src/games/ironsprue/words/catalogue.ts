import { capitalise } from '../../../engine/core/text';
import { weightOfBack } from '../../../engine/ironsprue/build/assemble';
import type { CatalogueItem } from '../../../engine/ironsprue/build/fitting';
import type { Swap } from '../../../engine/ironsprue/build/mends';
import { diceSum } from '../../../engine/core/dice';
import { totalChances } from '../../../engine/core/chances';
import { LOAD_NAMES, SLOT_NAMES } from '../../../engine/ironsprue/model/names';
import { meanDamage } from '../../../engine/ironsprue/odds/figures';
import type { Slot } from '../../../engine/ironsprue/pack/build';
import type { Load, Profile } from '../../../engine/ironsprue/pack/catalogue';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { abilityText } from './abilities';
import { gearText } from './gear';
import { numeral, signed } from '../../../saves/words';

export const itemName = (item: CatalogueItem): string => ('name' in item ? item.name : LOAD_NAMES[item.kind]);

/** B3. What fitting it adds to a mech: a Back brings its weapon. A pilot has no Weight. */
export function weightOfItem(pack: Pack, item: CatalogueItem): number | undefined {
  if ('reactor' in item && !('class' in item)) return weightOfBack(pack, item);
  return 'weight' in item ? item.weight : undefined;
}

export function swapText({ slot, item }: Swap): string {
  return `${SLOT_NAMES[slot]}: ${item ? itemName(item) : 'none'}`;
}

/** One stat of a list of parts. A `modifier` adds to a base, and is shown with its sign. */
export interface Column {
  key: string;
  heading: string;
  meaning: string;
  modifier?: boolean;
}

const column = (key: string, heading: string, meaning: string, modifier = false): Column => ({
  key,
  heading,
  meaning,
  modifier,
});

const WEIGHT = column('weight', 'Wt', 'Weight');
const PART = [
  WEIGHT,
  column('size', 'Size', 'Size: its share of the hit table'),
  column('armor', 'Armor', 'Armor'),
  column('durability', 'Dur', 'Durability'),
];
const speed = (modifier: boolean): Column[] => [
  column('speed', 'Spd', 'Speed', modifier),
  column('evasion', 'Eva', 'Evasion', modifier),
];
const electronics = (modifier: boolean): Column[] => [
  column('sensors', 'Sen', 'Sensors', modifier),
  column('eDef', 'E-Def', 'E-Def', modifier),
];
const ACCURACY = column('accuracy', 'Acc', 'Accuracy', true);
const PROFILE = [
  ACCURACY,
  column('pen', 'Pen', 'Pen'),
  column('damage', 'Dmg', 'Damage, which sorts by the mean of all its Shots'),
  column('shots', 'Shots', 'Shots'),
  column('range', 'Rng', 'Range'),
  column('heat', 'Heat', 'Heat'),
];
const ARM = [
  ...PART,
  column('capacity', 'Capacity', 'Capacity: the most Weight that it can hold'),
  column('handling', 'Handling', 'Handling: more dice for its melee weapon', true),
];
const HELD = [WEIGHT, ...PROFILE, column('dice', 'Dice', 'Melee dice'), column('parryCost', 'Parry', 'Parry cost')];
const LOAD = [WEIGHT, ...PROFILE];

export const COLUMNS: Record<Slot, Column[]> = {
  chassis: [
    ...PART,
    column('weightCap', 'Cap', 'Weight cap'),
    ...speed(false),
    ...electronics(false),
    column('reactor', 'Reactor', 'Reactor Cap'),
  ],
  head: [...PART, ACCURACY, ...electronics(true)],
  rightArm: ARM,
  leftArm: ARM,
  legs: [...PART, ...speed(true), column('capacityBonus', 'Cap', 'Bonus to the Weight cap', true)],
  back: [...PART, ...electronics(true), column('reactor', 'Reactor', 'Reactor Cap', true)],
  pilot: [
    column('gunnery', 'Gun', 'Gunnery'),
    column('piloting', 'Pil', 'Piloting'),
    column('systems', 'Sys', 'Systems'),
    column('initiative', 'Init', 'Initiative'),
  ],
  rightHand: HELD,
  leftHand: HELD,
  rightHandLoad: LOAD,
  leftHandLoad: LOAD,
  backLoad: LOAD,
};

/** An item's entry in a column, and the number that it sorts by; null where the stat does not apply to it. */
export function cellOf(
  pack: Pack,
  item: CatalogueItem,
  { key, modifier }: Column,
): { text: string; order: number } | null {
  const value = key === 'weight' ? weightOfItem(pack, item) : (item as Record<string, unknown>)[key];
  if (typeof value === 'string')
    return {
      text: value.replace('-', '−'),
      order: meanDamage(totalChances(diceSum(value))) * (('shots' in item && item.shots) || 1),
    };
  return typeof value === 'number'
    ? { text: modifier && value !== 0 ? signed(value) : numeral(value), order: value }
    : null;
}

const PROFILE_NAMES: Record<keyof Profile, string> = {
  accuracy: 'Accuracy',
  pen: 'Pen',
  damage: 'damage',
  shots: 'Shots',
  range: 'Range',
  heat: 'Heat',
  onHitHeat: 'On-hit Heat',
};

function equipmentNotes(pack: Pack, item: Pack['equipment'][number]): (string | false)[] {
  const common = [item.hands === 2 && 'Two-handed', item.kind === 'melee' && 'Melee', ...item.tags.map(capitalise)];
  if (item.kind === 'shield') return [...common, gearText({ item }, pack.numbers)];
  if (item.kind === 'melee') return common;
  const { extraHeat, ...changes } = item.overdrive ?? {};
  const changed = Object.entries(changes).map(
    ([key, value]) => `${PROFILE_NAMES[key as keyof Profile]} ${String(value)}`,
  );
  return [
    ...common,
    item.onHitHeat > 0 && `On-hit Heat ${item.onHitHeat}`,
    extraHeat !== undefined && `Overdrive for +${extraHeat} Heat: ${changed.join(', ')}`,
  ];
}

/** C3. The weapon's own values, where a load lists others. */
function replacedText(pack: Pack, load: Load): string {
  const weapon = pack.equipment.find(({ id }) => id === load.weapon);
  const keys = (Object.keys(PROFILE_NAMES) as (keyof Profile)[]).filter((key) => load[key] !== undefined);
  return weapon?.kind === 'ranged'
    ? `in place of ${keys.map((key) => `${PROFILE_NAMES[key]} ${weapon[key]}`).join(', ')}`
    : '';
}

/** What the columns do not say. */
export function itemNotes(pack: Pack, item: CatalogueItem): string {
  const notes: (string | false | undefined)[] = [];
  if ('runner' in item) notes.push(pack.runners.find(({ id }) => id === item.runner)?.name);
  if ('class' in item) notes.push(item.class);
  if ('jump' in item) notes.push(item.jump && 'Jump');
  if ('hands' in item) notes.push(...equipmentNotes(pack, item));
  else if ('kind' in item) {
    notes.push(
      item.limited === undefined ? 'Endless' : `Limited ${item.limited}`,
      item.onHitHeat !== undefined && `On-hit Heat ${item.onHitHeat}`,
      replacedText(pack, item),
    );
  } else if ('ability' in item) {
    const partner = pack.pilots.find(({ id }) => id === item.bond);
    notes.push(
      `${item.faction} ${item.specialty}`,
      partner && `Bond with ${partner.name}`,
      `${item.ability.name}: ${abilityText(item.ability)}`,
    );
  } else if ('reactor' in item && !('class' in item)) {
    const gun = pack.equipment.find(({ id }) => id === item.weapon);
    notes.push(
      gun &&
        `${gun.name}${gun.weight > 0 ? ` (${gun.weight} of the Weight)` : ''}: ${gearText({ item: gun }, pack.numbers)}`,
      item.support && `${item.support.name}: ${abilityText(item.support)}`,
    );
  }
  return notes.filter(Boolean).join(' · ');
}
