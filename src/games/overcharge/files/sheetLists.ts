import { z } from 'zod';
import { isOnBoard } from '../../../engine/core/hex';
import { placeNamed } from '../../../engine/core/squareName';
import { hexName } from '../../../engine/overcharge/board/hexName';
import { hexOf } from '../../../engine/overcharge/board/survey';
import { battleSchema, MOST_FORCES } from '../../../engine/overcharge/pack/battles';
import type { Weapon } from '../../../engine/overcharge/pack/catalogue';
import { type Pack, packSchema } from '../../../engine/overcharge/pack/pack';
import { buildSchema, MOST_PILOTS, squadSchema } from '../../../engine/overcharge/pack/squad';
import type { BasePack } from '../../../saves/packs/values';
import type { Nesting } from '../../../saves/sheets/columns';
import { childId, childrenOf, familyStrays, numbered, settingRows, without } from '../../../saves/sheets/nesting';
import { packNames } from '../words/pack/packNames';
import { standardPack } from './standardPack';

export const NUMBER_GROUPS = Object.keys(standardPack.numbers).map((key) => ['numbers', key]);
const settings = settingRows(packSchema, standardPack, packNames, NUMBER_GROUPS);

const hex = z.string().refine((name) => {
  const place = placeNamed(name);
  return place !== null && isOnBoard(hexOf(place));
}, 'It must name a hex, such as F7');
const story = battleSchema.shape.briefing.default('');

/** The pack as its sheets have it: every row in a plain list. A pilot's ID is their squad's and a number, as a force's is its battle's. */
export const listsSchema = packSchema.extend({
  numbers: settings.schema,
  squads: z.array(squadSchema.omit({ builds: true }).extend({ plan: squadSchema.shape.plan.default('') })).max(20),
  pilots: z.array(
    buildSchema.extend({ id: childId('my-squad/2'), directive: buildSchema.shape.directive.unwrap().optional() }),
  ),
  battles: z.array(battleSchema.omit({ forces: true }).extend({ briefing: story, won: story, lost: story })).max(40),
  forces: z.array(
    battleSchema.shape.forces.element.omit({ column: true, row: true }).extend({ id: childId('my-battle/4'), hex }),
  ),
});
type Lists = z.infer<typeof listsSchema>;

const flatten = (pack: Pack): Lists => ({
  ...pack,
  numbers: settings.rowsOf(pack),
  squads: pack.squads.map((squad) => without(squad, 'builds')),
  pilots: pack.squads.flatMap(({ id, builds }) =>
    numbered(id, builds).map((build) => ({ ...build, directive: build.directive ?? undefined })),
  ),
  battles: pack.battles.map((battle) => without(battle, 'forces')),
  forces: pack.battles.flatMap(({ id, forces }) =>
    numbered(id, forces).map((force) => ({ ...without(force, 'column', 'row'), hex: hexName(hexOf(force)) })),
  ),
});

const FAMILIES = [
  { sheet: 'pilots', parents: 'squads', noun: 'squad', most: MOST_PILOTS },
  { sheet: 'forces', parents: 'battles', noun: 'battle', most: MOST_FORCES },
];

/** An empty cell says no, where a pack leaves the tag out. */
const tagged = (weapon: Weapon): object =>
  without(weapon, ...(['piercing', 'loading', 'smart'] as const).filter((tag) => !weapon[tag]));

function nest(base: Pack, edited: BasePack): ReturnType<Nesting<Pack>['nest']> {
  const lists = edited as Lists;
  const strays = [...familyStrays(flatten(base), lists, FAMILIES), ...settings.strays(lists.numbers)];
  if (strays.length > 0) return { pack: base, strays };
  const pack = {
    ...lists,
    numbers: structuredClone(base.numbers),
    weapons: lists.weapons.map(tagged),
    squads: lists.squads.map((squad) => ({
      ...squad,
      builds: childrenOf(squad, lists.pilots).map((build) => ({ ...build, directive: build.directive ?? null })),
    })),
    battles: lists.battles.map((battle) => ({
      ...battle,
      forces: childrenOf(battle, lists.forces).map((force) => ({ ...force, ...placeNamed(force.hex) })),
    })),
  };
  settings.apply(pack, lists.numbers);
  // Parsing drops the lists and the IDs that only the sheets have.
  return { pack: packSchema.parse(pack), strays };
}

export const nesting: Nesting<Pack> = { flatten, nest };
