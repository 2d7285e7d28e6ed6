import { capitalise } from '../../engine/core/text';
import type { z } from 'zod';
import { LOAD_NAMES } from '../../engine/ironsprue/model/names';
import { abilitySchema } from '../../engine/ironsprue/pack/ability';
import { CLASSES, equipmentSchema, loadSchema } from '../../engine/ironsprue/pack/catalogue';

export const SHEETS = ['chassis', 'heads', 'arms', 'legs', 'backs', 'equipment', 'loads', 'pilots'] as const;
export type Sheet = (typeof SHEETS)[number];

type Content =
  /** A `large` number may run to thousands, so that `1.000` has two readings. */
  | { holds: 'text' | 'number' | 'large' | 'dice' | 'flag' }
  | { holds: 'word' | 'words'; words: readonly string[] }
  /** The ID of something in that list. */
  | { holds: 'link'; list: Sheet | 'runners' };

/** `path` leads from an item to the cell's value, like `overdrive.pen`. */
export type Column = Content & { header: string; path: string };

/** What is left of a header or a keyword when its case, spaces and punctuation are set aside. */
export const gist = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace('armour', 'armor')
    .replace('defense', 'defence');

const SPELLINGS: Partial<Record<string, string>> = {
  ...LOAD_NAMES,
  lockOn: 'Lock On',
  aimedShot: 'Aimed Shot',
  mpAfterAttack: 'MP after attack',
  shedHeat: 'Shed Heat',
  sureFooted: 'Sure-footed',
};

/** A keyword or a sheet's name as a designer reads it. It has the same gist as the key. */
export const spelled = (key: string): string =>
  SPELLINGS[key] ?? capitalise(key.replace(/(?<!^)[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));

const plain =
  (holds: 'text' | 'number' | 'large' | 'dice' | 'flag') =>
  (path: string, header = spelled(path)): Column => ({ holds, path, header });
const [text, number, large, dice, flag] = [
  plain('text'),
  plain('number'),
  plain('large'),
  plain('dice'),
  plain('flag'),
];
const link = (path: string, list: Sheet | 'runners'): Column => ({ holds: 'link', path, header: spelled(path), list });
const word = (path: string, words: readonly string[], header = spelled(path)): Column => ({
  holds: 'word',
  path,
  header,
  words,
});

/** Every keyword that any form of a union allows in one field. */
const wordsIn = ({ options }: { options: readonly z.ZodObject[] }, field: string): string[] =>
  options.flatMap(({ shape }) => [...((shape[field] as z.ZodType | undefined)?._zod.values ?? [])].map(String));

export const ID = text('id', 'ID');
/** No field of the pack: a mark in it takes the row's item out. */
export const REMOVE = flag('remove');

const item = (sheet: Sheet): Column[] => [ID, text('name'), link('runner', 'runners'), link('drawing', sheet)];
const part = (sheet: Sheet): Column[] => [
  ...item(sheet),
  ...['weight', 'size', 'armor', 'durability'].map((path) => number(path)),
];
const SENSES = [number('sensors'), number('eDef', 'E-Def')];
const PROFILE = [
  number('accuracy'),
  number('pen'),
  dice('damage'),
  number('shots'),
  number('range'),
  number('heat'),
  number('onHitHeat', 'On-hit Heat'),
];
const OVERDRIVE = [number('extraHeat', 'extra Heat'), ...PROFILE.filter(({ path }) => path !== 'heat')].map(
  (column) => ({ ...column, path: `overdrive.${column.path}`, header: `Overdrive ${column.header}` }),
);
const TAGS = [...equipmentSchema.options[0].shape.tags.element.options, 'guard'];

function ability(at: 'ability' | 'support'): Column[] {
  const { when, effect } = abilitySchema.shape;
  return [
    text(`${at}.name`, spelled(at)),
    word(`${at}.when.kind`, wordsIn(when, 'kind'), 'Trigger'),
    number(`${at}.when.hexes`, 'Trigger hexes'),
    number(`${at}.when.heat`, 'Trigger Heat'),
    number(`${at}.when.parts`, 'Trigger parts'),
    word(`${at}.effect.kind`, wordsIn(effect, 'kind'), 'Effect'),
    number(`${at}.effect.amount`, 'Effect amount'),
    word(`${at}.effect.action`, wordsIn(effect, 'action'), 'Effect action'),
    word(`${at}.effect.penalty`, wordsIn(effect, 'penalty'), 'Effect penalty'),
  ];
}

/** Designers keep these sheets, so a header may be added but never renamed. */
export const COLUMNS: Record<Sheet, readonly Column[]> = {
  chassis: [
    ...part('chassis'),
    word('class', CLASSES),
    large('weightCap'),
    number('speed'),
    number('evasion'),
    ...SENSES,
    number('reactor'),
  ],
  heads: [...part('heads'), number('accuracy'), ...SENSES],
  arms: [...part('arms'), number('capacity'), number('handling')],
  legs: [...part('legs'), number('speed'), number('evasion'), number('capacityBonus'), flag('jump')],
  backs: [
    ...part('backs'),
    ...SENSES,
    number('reactor'),
    link('weapon', 'equipment'),
    ...ability('support'),
    number('support.radius', 'Support radius'),
  ],
  equipment: [
    ...item('equipment'),
    word('kind', wordsIn(equipmentSchema, 'kind')),
    number('weight'),
    number('hands'),
    { holds: 'words', path: 'tags', header: 'Tags', words: TAGS },
    ...PROFILE,
    number('dice', 'Melee dice'),
    number('parryCost'),
    number('guardBonus'),
    ...OVERDRIVE,
  ],
  loads: [
    ID,
    word('kind', loadSchema.shape.kind.options),
    link('weapon', 'equipment'),
    number('weight'),
    number('limited'),
    ...PROFILE,
  ],
  pilots: [
    ID,
    text('name'),
    ...['gunnery', 'piloting', 'systems', 'initiative'].map((path) => number(path)),
    text('faction'),
    text('specialty'),
    link('bond', 'pilots'),
    ...ability('ability'),
  ],
};

export type Value = string | number | boolean | string[] | undefined;

export const valueAt = (item: unknown, path: string): Value =>
  path.split('.').reduce((within, key) => (within as Record<string, unknown> | undefined)?.[key], item) as Value;
