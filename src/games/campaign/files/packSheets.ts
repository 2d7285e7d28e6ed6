import {
  type Band,
  type DowntimeAction,
  kitSchema,
  reserveSchema,
  type Reward,
} from '../../../engine/campaign/pack/catalogue';
import { indexOf, type Pack, packSchema } from '../../../engine/campaign/pack/pack';
import type { BasePack } from '../../../saves/packs/values';
import * as column from '../../../saves/sheets/columns';
import { settingRows } from '../../../saves/sheets/nesting';
import { packNames } from '../words/pack/packNames';
import { standardPack } from './standardPack';

const { ID, links, number, text } = column;
const oneOf = column.keywordsBy((keyword) => packNames.keyword(keyword));

export const NUMBER_GROUPS = Object.keys(standardPack.numbers).map((key) => ['numbers', key]);
const settings = settingRows(packSchema, standardPack, packNames, NUMBER_GROUPS);

/** Only the header of the names tells some of these sheets apart. */
const described = (header: string): column.SheetColumn[] => [ID, text('name', header), text('text', 'Description')];

const outcome = (band: string, name: string): column.SheetColumn[] => [
  text(`${band}.text`, `${name} outcome`),
  number(`${band}.picks`, `${name} picks`),
];

/** Designers keep these sheets, so a header may be added but never renamed. */
const columns: column.PackSheets['columns'] = {
  triggers: described('Trigger'),
  backgrounds: described('Background'),
  kit: [...described('Kit'), oneOf('kind', kitSchema.shape.kind.options)],
  reserves: [
    ...described('Reserve'),
    oneOf('kind', reserveSchema.shape.kind.options),
    oneOf('effect', reserveSchema.shape.effect.options),
  ],
  downtime: [
    ...described('Action'),
    text('drawing'),
    links('triggers'),
    links('reserves'),
    ...outcome('low', 'Low'),
    text('low.price.text', 'Low price'),
    ...outcome('middle', 'Middle'),
    ...outcome('high', 'High'),
  ],
  numbers: [ID, text('meaning'), { holds: 'setting', path: 'value', header: 'Value' }],
};

/** An outcome's effects have no columns, so an action that the pack had keeps its own. */
function withEffects(action: DowntimeAction, old: DowntimeAction | undefined): DowntimeAction {
  if (!old) return action;
  const kept = (band: Band): Reward => ({ ...old[band], text: action[band].text, picks: action[band].picks });
  const price = { ...old.low.price, text: action.low.price.text };
  return { ...action, low: { ...kept('low'), price }, middle: kept('middle'), high: kept('high') };
}

const nesting: column.Nesting<Pack> = {
  flatten: (pack) => ({ ...pack, numbers: settings.rowsOf(pack) }),
  nest(base, edited) {
    const rows = (edited as BasePack & { numbers: object[] }).numbers;
    const strays = settings.strays(rows);
    if (strays.length > 0) return { pack: base, strays };
    const downtime = (edited as Pack).downtime.map((action) =>
      withEffects(action, indexOf(base).downtime.get(action.id)),
    );
    const pack = { ...edited, downtime, numbers: structuredClone(base.numbers) };
    settings.apply(pack, rows);
    return { pack: packSchema.parse(pack), strays };
  },
};

export const packSheets: column.PackSheets = {
  schema: packSchema.extend({ numbers: settings.schema }),
  columns,
  sampleHeader: 'Description',
  nesting,
};
