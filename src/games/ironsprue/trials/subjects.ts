import { TRIOS } from '../../../engine/ironsprue/build/legality';
import { LOAD_NAMES } from '../../../engine/ironsprue/model/names';
import { SIDES } from '../../../engine/core/sides';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { namesById } from '../../../saves/namesakes';
import { buildNames } from '../words/names';
import { type Batch, contenderNames } from './batch';
import { mechsId } from './measures';
import { type Subject, subjectsOf } from '../../../sim/standings';
import { PART_KINDS, partId, type PartKind } from './outcome';

export const PART_KIND_NAMES: Record<PartKind, string> = {
  chassis: 'Chassis',
  heads: 'Head',
  arms: 'Arm',
  legs: 'Legs',
  backs: 'Back',
  equipment: 'Equipment',
  loads: 'Load',
};

export function namedWithKind<Part extends Subject & { kind: PartKind }>(part: Part): Part {
  return { ...part, name: `${part.name} (${PART_KIND_NAMES[part.kind]})` };
}

export const mapSubjects = ({ maps }: Batch, pack: Pack): Subject[] =>
  subjectsOf(pack.maps).filter(({ id }) => maps.includes(id));

export const pilotSubjects = ({ pilots }: Pack): Subject[] => subjectsOf(pilots);

export const weaponSubjects = ({ equipment }: Pack): Subject[] => subjectsOf(equipment);

export function partSubjects(pack: Pack): (Subject & { kind: PartKind })[] {
  const weapons = namesById(pack.equipment);
  const loads = pack.loads.map(({ id, kind, weapon }) => ({
    id,
    name: `${weapons.get(weapon) ?? weapon}, ${LOAD_NAMES[kind]}`,
  }));
  return PART_KINDS.flatMap((kind) =>
    subjectsOf(kind === 'loads' ? loads : pack[kind]).map(({ id, name }) => ({ id: partId(kind, id), name, kind })),
  );
}

/** The mechs of the kits or of both rosters, one by one or in their trios. Random builds have no names, and with no batch they are the kits. */
export function mechSubjects(batch: Batch | undefined, pack: Pack, field: 'kits' | 'trios'): Subject[] {
  const rosters = !batch || batch.rosters === 'mixed' ? 'kits' : batch.rosters;
  if (rosters === 'random') return [];
  return (rosters === 'kits' ? [SIDES[0]] : SIDES).flatMap((contender) => {
    const names = buildNames(pack, rosters === 'kits' ? pack.kits : rosters[contender].mechs);
    const owner = batch && rosters !== 'kits' ? `${contenderNames(batch)[contender]}: ` : '';
    return (field === 'trios' ? TRIOS : names.map((_, place) => [place])).map((places) => ({
      id: mechsId({ rosters }, contender, places),
      name: owner + places.map((place) => names[place]).join(' + '),
    }));
  });
}
