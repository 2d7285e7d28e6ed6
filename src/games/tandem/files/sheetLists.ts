import { z } from 'zod';
import { columnOf, NO_SQUARE, rowOf } from '../../../engine/core/square';
import { squareName, squareNamed } from '../../../engine/core/squareName';
import { squareOf } from '../../../engine/tandem/pack/missionFaults';
import { battleSchema, missionSchema } from '../../../engine/tandem/pack/missions';
import { type Pack, packSchema } from '../../../engine/tandem/pack/pack';
import { shapeAt } from '../../../saves/packs/shapes';
import { type BasePack, type FieldPath, setValueAt, valueAt } from '../../../saves/packs/values';
import type { Nesting, StrayRow } from '../../../saves/sheets/columns';
import { packNames } from '../words/pack/packNames';
import { standardPack } from './standardPack';

/** The path of every option and tuning number, under the ID of its row. */
const SETTINGS = new Map<string, FieldPath>([
  ...Object.keys(standardPack.options).map((key) => [`options.${key}`, ['options', key]] as const),
  ...Object.entries(standardPack.numbers).flatMap(([group, numbers]) =>
    Object.keys(numbers).map((key) => [`${group}.${key}`, ['numbers', group, key]] as const),
  ),
]);

const NO_SUCH_NUMBER = 'The pack has no number with this ID, and none can be added';

const [firstSetting, ...otherSettings] = Array.from(SETTINGS, ([id, path]) =>
  z.object({
    id: z.literal(id),
    meaning: z.string().optional(),
    value: shapeAt(packSchema, standardPack, path).schema,
  }),
);

/** A battle's ID is its mission's and its number. A force's or a crate's is its battle's and its number. */
const childId = (sample: string): z.ZodString =>
  z
    .string()
    .regex(/.\/(crate-?)?[1-9]\d{0,2}$/, `It must say where the row belongs and its number there, such as ${sample}`);

const square = z.string().refine((name) => squareNamed(name) !== NO_SQUARE, 'It must name a square, such as F7');
const { forces, crates } = battleSchema.shape;
const story = battleSchema.shape.text.default('');

/** The pack as its sheets have it: every row in a plain list. */
export const listsSchema = packSchema.extend({
  numbers: z.array(z.discriminatedUnion('id', [firstSetting ?? z.object({}), ...otherSettings], NO_SUCH_NUMBER)),
  chassis: z
    .array(packSchema.shape.chassis.element.extend({ model: z.string().max(20).default('') }))
    .min(1)
    .max(200),
  missions: z.array(missionSchema.omit({ battles: true }).extend({ briefing: story, won: story, lost: story })).max(20),
  battles: z.array(
    battleSchema.omit({ forces: true, crates: true }).extend({ id: childId('my-mission/1'), text: story }),
  ),
  forces: z.array(forces.element.omit({ column: true, row: true }).extend({ id: childId('my-mission/1/4'), square })),
  crates: z.array(
    crates.element.omit({ column: true, row: true }).extend({ id: childId('my-mission/1/crate-2'), square }),
  ),
});
type Lists = z.infer<typeof listsSchema>;

const without = <T extends object, K extends keyof T>(item: T, ...keys: K[]): Omit<T, K> =>
  Object.fromEntries(Object.entries(item).filter(([key]) => !keys.includes(key as K))) as Omit<T, K>;

const numbered = <T>(parent: string, items: readonly T[], mark = ''): (T & { id: string })[] =>
  items.map((item, place) => ({ ...item, id: `${parent}/${mark}${place + 1}` }));

const withSquare = <T extends { column: number; row: number }>(
  item: T,
): Omit<T, 'column' | 'row'> & { square: string } => ({
  ...without(item, 'column', 'row'),
  square: squareName(squareOf(item)),
});

function flatten(pack: Pack): Lists {
  const battles = pack.missions.flatMap((mission) => numbered(mission.id, mission.battles));
  return {
    ...pack,
    numbers: Array.from(SETTINGS, ([id, path]) => ({
      id,
      meaning: packNames.number(path).name,
      value: valueAt(pack, path),
    })),
    missions: pack.missions.map((mission) => without(mission, 'battles')),
    battles: battles.map((battle) => without(battle, 'forces', 'crates')),
    forces: battles.flatMap((battle) => numbered(battle.id, battle.forces).map(withSquare)),
    crates: battles.flatMap((battle) => numbered(battle.id, battle.crates, 'crate-').map(withSquare)),
  };
}

const parentOf = ({ id }: { id: string }): string => id.slice(0, id.lastIndexOf('/'));
const numberOf = ({ id }: { id: string }): number => Number(/\d+$/.exec(id)?.[0]);

const childrenOf = <T extends { id: string }>(parent: { id: string }, rows: readonly T[]): T[] =>
  rows.filter((row) => parentOf(row) === parent.id).sort((a, b) => numberOf(a) - numberOf(b));

const FAMILIES = [
  { sheet: 'battles', parents: 'missions', noun: 'mission', most: 3 },
  { sheet: 'forces', parents: 'battles', noun: 'battle', most: 24 },
  { sheet: 'crates', parents: 'battles', noun: 'battle', most: 12 },
] as const;

/** What belonged to a mission or a battle that is removed goes with it, and is no stray. */
function* straysIn(before: Lists, lists: Lists): Generator<StrayRow> {
  for (const { sheet, parents, noun, most } of FAMILIES) {
    const known = new Set([...before[parents], ...lists[parents]].map(({ id }) => id));
    for (const row of lists[sheet]) {
      if (!known.has(parentOf(row))) yield { sheet, id: row.id, message: `There is no ${noun} "${parentOf(row)}".` };
    }
    for (const parent of lists[parents]) {
      const rows = childrenOf<{ id: string }>(parent, lists[sheet]);
      const extra = rows[most];
      if (extra) yield { sheet, id: extra.id, message: `A ${noun} has at most ${most} ${sheet}.` };
      if (sheet === 'battles' && rows.length === 0)
        yield {
          sheet: parents,
          id: parent.id,
          message: `${parent.name} needs a row in Battles, with the ID "${parent.id}/1".`,
        };
    }
  }
  for (const id of SETTINGS.keys()) {
    if (!lists.numbers.some((row) => valueAt(row, ['id']) === id))
      yield { sheet: 'numbers', id, message: 'A number cannot be removed.' };
  }
}

function onItsSquare({ square: name, ...row }: { square: string }): object {
  const at = squareNamed(name);
  return { ...row, column: columnOf(at), row: rowOf(at) };
}

function nest(base: Pack, edited: BasePack): ReturnType<Nesting<Pack>['nest']> {
  const lists = edited as Lists;
  const strays = [...straysIn(flatten(base), lists)];
  if (strays.length > 0) return { pack: base, strays };
  const missions = lists.missions.map((mission) => ({
    ...mission,
    battles: childrenOf(mission, lists.battles).map((battle) => ({
      ...battle,
      forces: childrenOf(battle, lists.forces).map(onItsSquare),
      crates: childrenOf(battle, lists.crates).map(onItsSquare),
    })),
  }));
  const pack = { ...lists, ...structuredClone({ options: base.options, numbers: base.numbers }), missions };
  for (const row of lists.numbers)
    setValueAt(pack, SETTINGS.get(String(valueAt(row, ['id']))) ?? [], valueAt(row, ['value']));
  // Parsing drops the lists and the IDs that only the sheets have.
  return { pack: packSchema.parse(pack), strays };
}

export const nesting: Nesting<Pack> = { flatten, nest };
