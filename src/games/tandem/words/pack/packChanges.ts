import type { GameMap } from '../../../../engine/tandem/board/mapSchema';
import type { Mission } from '../../../../engine/tandem/pack/missions';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import {
  fieldChanges,
  listChanges,
  mapChanges,
  numberChanges,
  type PackChange,
  restoring,
  type Versions,
} from '../../../../saves/packs/changes';
import { valueAt } from '../../../../saves/packs/values';
import { counted } from '../../../../saves/words';
import { missionChanges, missionOrderChanges } from './missionChanges';
import { packNames } from './packNames';

export const mapSize = ({ terrain }: GameMap): string => `${terrain[0]?.length ?? 0} × ${terrain.length}`;

function paintChanges(versions: Versions<GameMap>): PackChange[] {
  const { was, is } = versions;
  const before = was.terrain.join('');
  const unlike = Array.from(is.terrain.join('')).filter((letter, square) => letter !== before[square]).length;
  const resized = mapSize(was) !== mapSize(is) && `Size ${mapSize(was)} → ${mapSize(is)}`;
  return mapChanges(versions, {
    use: was.use !== is.use && `now for ${is.use}s`,
    terrain: resized || (unlike > 0 && `terrain changed in ${counted(unlike, 'square')}`),
  });
}

/** Everything in which `after` differs from `before`, their own names and IDs aside. Items go by ID, battles by place. */
export function packChanges(before: Pack, after: Pack): PackChange[] {
  const pair = { names: packNames, before, after };
  const itemChanges = (list: string): PackChange[] =>
    listChanges(pair, list, (versions, name) => {
      const fields = fieldChanges(pair, versions, (path) => `${name}: ${packNames.field(path)}`);
      // With another of these an item has other fields, so none of them can go back alone.
      const remade = ['effect', 'rank', 'secret'].some(
        (key) => valueAt(versions.was, [key]) !== valueAt(versions.is, [key]),
      );
      return remade ? fields.map((change) => ({ ...change, revert: restoring(versions) })) : fields;
    });
  return [
    ...['options', 'numbers'].flatMap((key) => numberChanges(pair, key)),
    ...['chassis', 'weapons', 'modules', 'orders', 'templates', 'enemies'].flatMap(itemChanges),
    ...listChanges<Mission>(pair, 'missions', (versions) => missionChanges(pair, versions)),
    ...missionOrderChanges(pair),
    ...listChanges<GameMap>(pair, 'maps', paintChanges),
  ];
}
