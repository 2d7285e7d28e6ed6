import type { GameMap } from '../../../engine/ironsprue/board/mapSchema';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { fieldName, LIST_NOUNS, type PackEntry, packNames } from './pack/fieldNames';
import { counted, hexes } from '../../../saves/words';
import {
  fieldChanges,
  listChanges,
  mapChanges,
  numberChanges,
  type PackChange,
  type PackPair,
  restoring,
  type Versions,
} from '../../../saves/packs/changes';
import type { FieldPath } from '../../../saves/packs/values';

const labelFor =
  (name: string) =>
  (path: FieldPath): string =>
    `${name}: ${path[0] === 'overdrive' && path.length > 1 ? 'Overdrive ' : ''}${fieldName(path)}`;

function paintChanges(versions: Versions<GameMap>): PackChange[] {
  const { was, is } = versions;
  const unlike = (key: 'terrain' | 'height'): number => {
    const [before, after] = [was[key].join(''), is[key].join('')];
    return after.split('').filter((letter, hex) => letter !== before[hex]).length;
  };
  const zones =
    was.zones.length === is.zones.length ? 'zones moved' : `${counted(was.zones.length, 'zone')} → ${is.zones.length}`;
  return mapChanges(versions, {
    terrain: unlike('terrain') > 0 && `terrain changed in ${hexes(unlike('terrain'))}`,
    height: unlike('height') > 0 && `height changed in ${hexes(unlike('height'))}`,
    zones: was.zones.join(' ') !== is.zones.join(' ') && zones,
  });
}

function entryChanges(pair: PackPair, versions: Versions<PackEntry>, name: string): PackChange[] {
  const { was, is } = versions;
  if ('terrain' in was && 'terrain' in is) return paintChanges({ ...versions, was, is });
  const fields = fieldChanges(pair, versions, labelFor(name));
  // Equipment of another kind has other fields, so none of them can go back alone.
  const remade = 'hands' in was && 'hands' in is && was.kind !== is.kind;
  return remade ? fields.map(({ text }) => ({ text, revert: restoring(versions) })) : fields;
}

/** Everything in which `after` differs from `before`, their own names and IDs aside. Entries go by ID, kits by place. */
export function packChanges(before: Pack, after: Pack): PackChange[] {
  const pair = { names: packNames, before, after };
  return [
    ...['options', 'numbers'].flatMap((key) => numberChanges(pair, key)),
    ...Object.keys(LIST_NOUNS).flatMap((list) =>
      listChanges<PackEntry>(pair, list, (versions, name) => entryChanges(pair, versions, name)),
    ),
    ...after.kits.flatMap((is, place) =>
      fieldChanges(pair, { was: before.kits[place], is, locate: () => ['kits', place] }, labelFor(`Kit ${is.name}`)),
    ),
  ];
}
