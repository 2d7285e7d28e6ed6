import { chassisSchema, moduleSchema, orderSchema, weaponSchema } from '../../../engine/tandem/pack/catalogue';
import { battleSchema, enemySchema, goalSchema } from '../../../engine/tandem/pack/missions';
import { SEATS, SECRETS, SPEEDS, templateEffect } from '../../../engine/tandem/pack/terms';
import { spaced } from '../../../saves/packs/values';
import {
  dice,
  flag,
  ID,
  link,
  number,
  type PackSheets,
  type SheetColumn,
  text,
  word,
  wordsIn,
} from '../../../saves/sheets/columns';
import { packNames } from '../words/pack/packNames';
import { listsSchema, nesting } from './sheetLists';
import { standardPack } from './standardPack';

const oneOf = (path: string, keywords: readonly string[], header?: string): SheetColumn =>
  word(path, Object.fromEntries(keywords.map((keyword) => [keyword, packNames.keyword(keyword)])), header);

const numbers = (...paths: string[]): SheetColumn[] => paths.map((path) => number(path));
const links = (list: string): SheetColumn => ({ holds: 'links', path: list, header: spaced(list), list });

/** The standard items' drawings are there to borrow even when a pack has dropped the items. */
const drawn = (list: 'chassis' | 'weapons' | 'modules' | 'orders' | 'enemies'): SheetColumn[] => [
  ID,
  text('name'),
  link('drawing', list, standardPack[list]),
];

const [SEAT, SPEED] = [oneOf('seat', SEATS), oneOf('speed', SPEEDS)];
const TRAIT = oneOf('trait', chassisSchema.shape.trait.options);

/** Designers keep these sheets, so a header may be added but never renamed. */
const columns: PackSheets['columns'] = {
  chassis: [
    ...drawn('chassis'),
    text('model'),
    ...numbers('metal', 'heat', 'move', 'slots'),
    link('primary', 'weapons'),
    link('auxiliary', 'weapons'),
    TRAIT,
  ],
  weapons: [
    ...drawn('weapons'),
    oneOf('supply', weaponSchema.shape.supply.options),
    SEAT,
    SPEED,
    flag('melee'),
    ...numbers('range', 'heat'),
    dice('damage'),
    oneOf('effect', weaponSchema.shape.effect.options),
    number('drain', 'Heat drained'),
    dice('turns', 'Turns disabled'),
  ],
  modules: [
    ...drawn('modules'),
    flag('custom'),
    oneOf('effect', wordsIn(moduleSchema, 'effect')),
    SPEED,
    ...numbers('heat', 'range', 'radius', 'metal'),
    dice('dice'),
    link('weapon', 'weapons'),
  ],
  orders: [
    ...drawn('orders'),
    number('points'),
    SPEED,
    number('range'),
    oneOf('effect', wordsIn(orderSchema, 'effect')),
    dice('dice'),
    ...numbers('radius', 'length', 'width', 'rounds'),
    link('weapon', 'weapons'),
  ],
  templates: [
    ID,
    text('name'),
    text('class'),
    SEAT,
    number('level'),
    number('bonus', 'Stat bonus'),
    oneOf('effect', templateEffect.options),
  ],
  enemies: [
    ...drawn('enemies'),
    oneOf('rank', enemySchema.shape.rank.options),
    ...numbers('prowess', 'precision', 'metal', 'heat', 'move'),
    TRAIT,
    ...['weapons', 'modules', 'orders'].map(links),
    oneOf('secret', SECRETS),
    number('secretAmount'),
  ],
  missions: [ID, text('name'), text('briefing'), text('won', 'If it is won'), text('lost', 'If it is lost')],
  battles: [
    ID,
    text('name'),
    link('map', 'maps'),
    oneOf('goal.kind', goalSchema.shape.kind.options, 'Goal'),
    number('goal.count', 'Goal count'),
    number('rounds'),
    text('text', 'Story'),
  ],
  forces: [
    ID,
    link('enemy', 'enemies'),
    oneOf('role', battleSchema.shape.forces.element.shape.role.options),
    text('square'),
    ...numbers('round', 'crews'),
  ],
  crates: [ID, text('square'), link('order', 'orders')],
  numbers: [ID, text('meaning'), { holds: 'setting', path: 'value', header: 'Value' }],
};

export const packSheets: PackSheets = { schema: listsSchema, columns, sampleHeader: 'Range', nesting };
