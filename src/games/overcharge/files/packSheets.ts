import { battleSchema, enemySchema, goalSchema } from '../../../engine/overcharge/pack/battles';
import { machineStats, systemSchema, weaponSchema } from '../../../engine/overcharge/pack/catalogue';
import { SKILLS } from '../../../engine/overcharge/pack/terms';
import * as column from '../../../saves/sheets/columns';
import { packNames } from '../words/pack/packNames';
import { listsSchema, nesting } from './sheetLists';
import { standardPack } from './standardPack';

const { flag, ID, link, links, number, numbers, text, wordsIn } = column;
const oneOf = column.keywordsBy((keyword) => packNames.keyword(keyword));

/** The standard items' drawings are there to borrow even when a pack has dropped the items. */
const drawn = (
  list: 'frames' | 'weapons' | 'systems' | 'directives' | 'enemies',
  header?: string,
): column.SheetColumn[] => [ID, text('name', header), link('drawing', list, standardPack[list])];

const STATS = Object.keys(machineStats).map((stat) => (stat === 'hp' ? number(stat, 'HP') : number(stat)));
const SELF_HEAT = number('selfHeat', 'Self Heat');
const PILOT_WEAPONS = links('pilotWeapons', 'weapons');

const EFFECT = [
  oneOf('effect', wordsIn(systemSchema, 'effect')),
  oneOf('to', wordsIn(systemSchema, 'to'), 'Bonus to'),
  oneOf('trait', wordsIn(systemSchema, 'trait')),
  oneOf('result', wordsIn(systemSchema, 'result')),
  number('ap', 'AP'),
  ...numbers('amount', 'turns', 'range', 'limited'),
  SELF_HEAT,
];

/** Designers keep these sheets, so a header may be added but never renamed. */
const columns: column.PackSheets['columns'] = {
  frames: [...drawn('frames'), ...STATS, ...numbers('mounts', 'slots')],
  weapons: [
    ...drawn('weapons'),
    oneOf('supply', weaponSchema.shape.supply.options, 'For'),
    number('size'),
    flag('melee'),
    number('range'),
    { holds: 'dice', flat: true, path: 'damage', header: 'Damage' },
    oneOf('type', weaponSchema.shape.type.options),
    oneOf('area', weaponSchema.shape.area.options),
    number('areaSize'),
    flag('piercing', 'Armor Piercing'),
    ...numbers('knockback', 'limited'),
    flag('loading'),
    number('heat'),
    SELF_HEAT,
    flag('smart'),
    number('thrown'),
  ],
  // Only the header of the names tells these two apart.
  systems: [...drawn('systems', 'System'), ...EFFECT],
  directives: [...drawn('directives', 'Directive'), ...EFFECT],
  squads: [ID, text('name'), text('plan')],
  pilots: [
    ID,
    text('pilot.name', 'Pilot'),
    number('pilot.face', 'Face'),
    text('name', 'Mech'),
    link('frame', 'frames'),
    ...numbers(...SKILLS),
    links('weapons'),
    links('systems'),
    link('directive', 'directives'),
    PILOT_WEAPONS,
  ],
  enemies: [
    ...drawn('enemies'),
    oneOf('kind', wordsIn(enemySchema, 'kind')),
    ...STATS,
    links('weapons'),
    links('systems'),
    PILOT_WEAPONS,
  ],
  battles: [
    ID,
    text('name'),
    number('danger'),
    link('map', 'maps'),
    oneOf('goal.kind', goalSchema.shape.kind.options, 'Goal'),
    number('goal.count', 'Goal count'),
    ...['briefing', 'won', 'lost'].map((story) => text(story, packNames.field([story]))),
  ],
  forces: [
    ID,
    link('enemy', 'enemies'),
    oneOf('role', battleSchema.shape.forces.element.shape.role.options),
    text('hex'),
    number('round'),
    number('pilots', 'Fewest pilots'),
  ],
  numbers: [ID, text('meaning'), { holds: 'setting', flat: true, path: 'value', header: 'Value' }],
};

export const packSheets: column.PackSheets = { schema: listsSchema, columns, sampleHeader: 'Range', nesting };
