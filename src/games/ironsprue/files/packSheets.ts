import { LOAD_NAMES } from '../../../engine/ironsprue/model/names';
import { abilitySchema } from '../../../engine/ironsprue/pack/ability';
import { CLASSES, equipmentSchema, loadSchema } from '../../../engine/ironsprue/pack/catalogue';
import { packSchema } from '../../../engine/ironsprue/pack/pack';
import { spaced } from '../../../saves/packs/values';
import {
  dice,
  flag,
  ID,
  large,
  link,
  number,
  type PackSheets,
  type SheetColumn,
  type Spellings,
  text,
  word,
  wordsIn,
} from '../../../saves/sheets/columns';
import { standardPack } from './standardPack';

type ItemList = 'chassis' | 'heads' | 'arms' | 'legs' | 'backs' | 'equipment';

const SPELLINGS: Spellings = {
  ...LOAD_NAMES,
  lockOn: 'Lock On',
  aimedShot: 'Aimed Shot',
  mpAfterAttack: 'MP after attack',
  shedHeat: 'Shed Heat',
  sureFooted: 'Sure-footed',
};

const spelled = (keywords: readonly string[]): Spellings =>
  Object.fromEntries(keywords.map((keyword) => [keyword, SPELLINGS[keyword] ?? spaced(keyword)]));

/** The standard parts' drawings are there to borrow even when a pack has dropped the parts. */
const item = (sheet: ItemList): SheetColumn[] => [
  ID,
  text('name'),
  link('runner', 'runners'),
  link('drawing', sheet, standardPack[sheet]),
];
const part = (sheet: ItemList): SheetColumn[] => [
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
const TAGS: SheetColumn = {
  holds: 'words',
  path: 'tags',
  header: 'Tags',
  words: spelled([...equipmentSchema.options[0].shape.tags.element.options, 'guard']),
  misfit: 'These do not suit its Kind. A shield has Guard alone, and a melee weapon Heavy or none.',
};

function ability(at: 'ability' | 'support'): SheetColumn[] {
  const { when, effect } = abilitySchema.shape;
  return [
    text(`${at}.name`, spaced(at)),
    word(`${at}.when.kind`, spelled(wordsIn(when, 'kind')), 'Trigger'),
    number(`${at}.when.hexes`, 'Trigger hexes'),
    number(`${at}.when.heat`, 'Trigger Heat'),
    number(`${at}.when.parts`, 'Trigger parts'),
    number(`${at}.when.points`, 'Trigger points'),
    word(`${at}.effect.kind`, spelled(wordsIn(effect, 'kind')), 'Effect'),
    number(`${at}.effect.amount`, 'Effect amount'),
    word(`${at}.effect.action`, spelled(wordsIn(effect, 'action')), 'Effect action'),
    word(`${at}.effect.penalty`, spelled(wordsIn(effect, 'penalty')), 'Effect penalty'),
  ];
}

/** Designers keep these sheets, so a header may be added but never renamed. */
const columns: PackSheets['columns'] = {
  chassis: [
    ...part('chassis'),
    word('class', spelled(CLASSES)),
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
    word('kind', spelled(wordsIn(equipmentSchema, 'kind'))),
    number('weight'),
    number('hands'),
    TAGS,
    ...PROFILE,
    number('dice', 'Melee dice'),
    number('parryCost'),
    number('guardBonus'),
    ...OVERDRIVE,
  ],
  loads: [
    ID,
    word('kind', spelled(loadSchema.shape.kind.options)),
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

export const packSheets: PackSheets = { schema: packSchema, columns, sampleHeader: 'Weight' };
