import type { Pack } from '../../../engine/overcharge/pack/pack';
import type { PackChange } from '../../../saves/packs/changes';
import { howMany } from '../../../sim/arithmetic';
import type { Edits } from '../../../sim/changes';
import { carries, isImprovised } from '../words/pack/carriers';
import { packChanges } from '../words/pack/packChanges';
import { type Batch, entrantOf, type Mode, usualMaps } from './batch';
import { mapSubjects } from './names';

/** Whether the games of a batch can show a change. One that names no item is taken to. */
function isTried(batch: Pick<Batch, 'mode' | 'maps' | 'rosters'>, pack: Pack, { item }: PackChange): boolean {
  if (!item) return true;
  const { list, id } = item;
  const isSortie = batch.mode === 'sortie';
  const entrants = batch.rosters.slice(0, isSortie ? 1 : 2);
  if (list === 'maps') return mapSubjects(batch, pack).some((map) => map.id === id);
  if (list === 'battles') return isSortie;
  const forces = isSortie ? pack.battles.flatMap((battle) => battle.forces) : [];
  const enemies = pack.enemies.filter((enemy) => forces.some((force) => force.enemy === enemy.id));
  if (list === 'enemies') return enemies.some((enemy) => enemy.id === id);
  if (list === 'squads') return entrants.includes(null);
  const builds = entrants
    .flatMap((entrant) => entrant ?? pack.squads)
    .flatMap((squad) => entrantOf(squad, batch.mode, pack).builds);
  const fielded = [...builds, ...enemies];
  return isImprovised(pack, item) || fielded.some((carrier) => carries(carrier, item));
}

/** Sorties if they can show more of what a pack changes than duels can, and else duels, which are quicker. */
export function modeToCompare(before: Pack, after: Pack): Mode {
  const edits = packChanges(before, after);
  const maps = usualMaps(before, after);
  const shownBy = (mode: Mode): number =>
    howMany(edits, (edit) => isTried({ mode, maps, rosters: [null, null] }, after, edit));
  return after.battles.length > 0 && shownBy('sortie') > shownBy('duel') ? 'sortie' : 'duel';
}

export const editsOf = (batch: Batch, after: Pack): Edits => ({
  all: packChanges(batch.pack, after),
  isTried: (edit) => isTried(batch, after, edit),
});
