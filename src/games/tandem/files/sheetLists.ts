import { z } from 'zod';
import { columnOf, NO_SQUARE, rowOf } from '../../../engine/core/square';
import { squareName, squareNamed } from '../../../engine/core/squareName';
import { squareOf } from '../../../engine/tandem/pack/missionFaults';
import { battleSchema, missionSchema } from '../../../engine/tandem/pack/missions';
import { type Pack, packSchema } from '../../../engine/tandem/pack/pack';
import type { BasePack } from '../../../saves/packs/values';
import type { Nesting, StrayRow } from '../../../saves/sheets/columns';
import { childId, childrenOf, familyStrays, numbered, settingRows, without } from '../../../saves/sheets/nesting';
import { packNames } from '../words/pack/packNames';
import { standardPack } from './standardPack';

export const NUMBER_GROUPS = [['options'], ...Object.keys(standardPack.numbers).map((key) => ['numbers', key])];
const settings = settingRows(packSchema, standardPack, packNames, NUMBER_GROUPS);

const square = z.string().refine((name) => squareNamed(name) !== NO_SQUARE, 'It must name a square, such as F7');
const { forces, crates } = battleSchema.shape;
const story = battleSchema.shape.text.default('');

/** The pack as its sheets have it: every row in a plain list. */
export const listsSchema = packSchema.extend({
  numbers: settings.schema,
  chassis: z
    .array(packSchema.shape.chassis.element.extend({ model: z.string().max(20).default('') }))
    .min(1)
    .max(200),
  missions: z.array(missionSchema.omit({ battles: true }).extend({ briefing: story, won: story, lost: story })).max(20),
  battles: z.array(
    battleSchema.omit({ forces: true, crates: true }).extend({ id: childId('my-mission/1', 'crate'), text: story }),
  ),
  forces: z.array(
    forces.element.omit({ column: true, row: true }).extend({ id: childId('my-mission/1/4', 'crate'), square }),
  ),
  crates: z.array(
    crates.element.omit({ column: true, row: true }).extend({ id: childId('my-mission/1/crate-2', 'crate'), square }),
  ),
});
type Lists = z.infer<typeof listsSchema>;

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
    numbers: settings.rowsOf(pack),
    missions: pack.missions.map((mission) => without(mission, 'battles')),
    battles: battles.map((battle) => without(battle, 'forces', 'crates')),
    forces: battles.flatMap((battle) => numbered(battle.id, battle.forces).map(withSquare)),
    crates: battles.flatMap((battle) => numbered(battle.id, battle.crates, 'crate-').map(withSquare)),
  };
}

const FAMILIES = [
  { sheet: 'battles', parents: 'missions', noun: 'mission', most: 3 },
  { sheet: 'forces', parents: 'battles', noun: 'battle', most: 24 },
  { sheet: 'crates', parents: 'battles', noun: 'battle', most: 12 },
] as const;

function* straysIn(before: Lists, lists: Lists): Generator<StrayRow> {
  yield* familyStrays(before, lists, FAMILIES);
  for (const { id, name } of lists.missions) {
    if (childrenOf({ id }, lists.battles).length === 0)
      yield { sheet: 'missions', id, message: `${name} needs a row in Battles, with the ID "${id}/1".` };
  }
  yield* settings.strays(lists.numbers);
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
  settings.apply(pack, lists.numbers);
  // Parsing drops the lists and the IDs that only the sheets have.
  return { pack: packSchema.parse(pack), strays };
}

export const nesting: Nesting<Pack> = { flatten, nest };
