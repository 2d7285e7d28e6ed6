import type { Pack } from '../../../engine/overcharge/pack/pack';
import type { PackChange } from '../../../saves/packs/changes';
import { firstFew } from '../../../saves/words';
import { howMany } from '../../../sim/arithmetic';
import { packOf } from '../../../sim/batch';
import {
  type ChangeOf,
  changesIn,
  changesText,
  type Compared,
  type ComparisonOf,
  figuresFor,
  namedFigures,
} from '../../../sim/changes';
import { type Subject, subjectsOf } from '../../../sim/standings';
import type { Tally } from '../../../sim/tally';
import { packFormat } from '../files/packFormat';
import { type Batch, contenderNames, entrantOf, isUneven, type Mode, usualMaps } from './batch';
import {
  ACTION_NAMES,
  DAMAGE_NAMES,
  ENDING_NAMES,
  FIRST_LOSS,
  FIRST_SIDE,
  gearSubjects,
  mapSubjects,
  PER_GAME_NAMES,
  SIGHT_NAMES,
} from './names';

const MOST_EDITS = 8;

const MEANS = ['weaponDamage', 'mechDamage', 'enemyDamage', 'perGame'] as const;
type WinRateTable = 'wins' | 'squads' | 'frames' | 'gear' | 'battles';

export type Change = ChangeOf<
  (typeof MEANS)[number] | WinRateTable | 'turns' | 'sights' | 'actions' | 'damage' | 'endings'
>;
export type Comparison = ComparisonOf<Change>;

export const isMean = ({ table }: Pick<Change, 'table'>): boolean => MEANS.some((mean) => mean === table);

/** A figure of the other mode is never counted, and so drops out. */
function figuresOf(batch: Batch): Compared<Change['table']>[] {
  const { pack, mode } = batch;
  const wins = (table: WinRateTable, subjects: Subject[], field: string = table): Compared<WinRateTable>[] =>
    figuresFor(table, [field, 'won'], subjects);
  return [
    ...wins(
      'wins',
      mode === 'sortie' || isUneven(batch) ? [{ id: '0', name: contenderNames(batch)[0] }] : [],
      'contenders',
    ),
    ...wins('wins', [FIRST_SIDE, FIRST_LOSS], 'sides'),
    ...(['squads', 'battles', 'frames'] as const).flatMap((list) => wins(list, subjectsOf(pack[list]))),
    ...wins('gear', gearSubjects(pack)),
    ...figuresFor('weaponDamage', ['weapons', 'damage'], subjectsOf(pack.weapons)),
    ...figuresFor('mechDamage', ['frames', 'damage'], subjectsOf(pack.frames)),
    ...figuresFor('enemyDamage', ['enemies', 'damage'], subjectsOf(pack.enemies)),
    ...namedFigures('perGame', PER_GAME_NAMES[mode]),
    ...namedFigures('turns', { overcharge: 'With an Overcharge' }),
    ...namedFigures('sights', SIGHT_NAMES),
    ...namedFigures('actions', ACTION_NAMES),
    ...namedFigures('damage', DAMAGE_NAMES),
    ...namedFigures('endings', ENDING_NAMES[mode]),
  ];
}

/** Whether the games of a batch can show a change. One that names no item is taken to. */
function isTried(batch: Pick<Batch, 'mode' | 'maps' | 'rosters'>, pack: Pack, { item }: PackChange): boolean {
  if (!item) return true;
  const { list, id } = item;
  const isSortie = batch.mode === 'sortie';
  const entrants = batch.rosters.slice(0, isSortie ? 1 : 2);
  if (list === 'maps') return mapSubjects(batch, pack).some((map) => map.id === id);
  if (list === 'enemies' || list === 'battles') return isSortie;
  if (list === 'squads') return entrants.includes(null);
  const builds = entrants
    .flatMap((entrant) => entrant ?? pack.squads)
    .flatMap((squad) => entrantOf(squad, batch.mode, pack).builds);
  const fielded = [...builds, ...(isSortie ? pack.enemies : [])].flatMap((each) => [
    ...('frame' in each ? [each.frame, each.directive] : []),
    ...('weapons' in each ? [...each.weapons, ...each.systems] : []),
    ...('pilotWeapons' in each ? each.pilotWeapons : []),
  ]);
  return fielded.includes(id) || pack.weapons.some((weapon) => weapon.id === id && weapon.supply === 'improvised');
}

/** Sorties if they can show more of what a pack changes than duels can, and else duels, which are quicker. */
export function modeToCompare(before: Pack, after: Pack): Mode {
  const edits = packFormat.changes(before, after);
  const maps = usualMaps(before, after);
  const shownBy = (mode: Mode): number =>
    howMany(edits, (edit) => isTried({ mode, maps, rosters: [null, null] }, after, edit));
  return after.battles.length > 0 && shownBy('sortie') > shownBy('duel') ? 'sortie' : 'duel';
}

/** The batch must have a second pack. */
export function comparisonOf(batch: Batch, tally: Tally): Comparison {
  const edited = packOf(batch, 1);
  const edits = packFormat.changes(batch.pack, edited);
  const textsOf = (some: PackChange[]): string[] => some.map(({ text }) => text);
  // What never happened under either pack would only pad the tables.
  const changes = changesIn(tally, figuresOf(batch), isMean).filter(({ before, after }) => before || after);
  return {
    edits: firstFew(textsOf(edits), MOST_EDITS),
    untried: textsOf(edits.filter((edit) => !isTried(batch, edited, edit))),
    verdict: changesText(batch, changes),
    changes,
  };
}
