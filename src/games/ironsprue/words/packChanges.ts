import type { GameMap } from '../../../engine/ironsprue/board/mapSchema';
import type { ReadyRoster } from '../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { fieldName, LIST_NOUNS, type PackEntry, packNames } from './pack/fieldNames';
import { sameContents } from '../../../saves/sameContents';
import { counted, hexes, listed } from '../../../saves/words';
import {
  fieldChanges,
  listChanges,
  mapChanges,
  numberChanges,
  type PackChange,
  type PackPair,
  restoring,
  storyChanges,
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
    extra: !was.extra !== !is.extra && (is.extra ? 'now extra' : 'no longer extra'),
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

function readyRosterChanges(versions: Versions<ReadyRoster>): PackChange[] {
  const { was, is } = versions;
  const owner = `Roster ${is.name}`;
  const renamed = { text: `${owner}: Name ${was.name} → ${is.name}`, revert: restoring(versions, ['name']) };
  const refitted = is.mechs.filter((mech, place) => !sameContents(mech, was.mechs[place])).map(({ name }) => name);
  const rebuilt = { text: `${owner}: ${listed(refitted)} changed`, revert: restoring(versions, ['mechs']) };
  return [
    ...(was.name === is.name ? [] : [renamed]),
    ...storyChanges(versions, owner, { plan: 'how it wins' }),
    ...(refitted.length > 0 ? [rebuilt] : []),
  ];
}

/** A pack from before there were any has one change, and not one for each. */
function rosterChanges(before: Pack, after: Pack): PackChange[] {
  if (before.rosters.length > 0 && after.rosters.length === 0) {
    const revert = restoring({ was: before.rosters, is: after.rosters, locate: () => ['rosters'] });
    return [{ text: 'No ready-made rosters: the kits stand in', revert }];
  }
  const names = { ...packNames, nouns: { rosters: 'ready-made roster' } };
  return listChanges({ names, before, after }, 'rosters', readyRosterChanges);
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
    ...rosterChanges(before, after),
  ];
}
