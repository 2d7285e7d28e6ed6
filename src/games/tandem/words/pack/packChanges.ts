import type { GameMap } from '../../../../engine/tandem/board/mapSchema';
import type { Mission } from '../../../../engine/tandem/pack/missions';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import {
  cellsChanged,
  itemChanges,
  listChanges,
  mapChanges,
  mapSize,
  numberChanges,
  type PackChange,
  type Versions,
} from '../../../../saves/packs/changes';
import { counted } from '../../../../saves/words';
import { missionChanges, missionOrderChanges } from './missionChanges';
import { packNames } from './packNames';

function paintChanges(versions: Versions<GameMap>): PackChange[] {
  const { was, is } = versions;
  const unlike = cellsChanged(was.terrain, is.terrain);
  const resized = mapSize(was) !== mapSize(is) && `Size ${mapSize(was)} → ${mapSize(is)}`;
  return mapChanges(versions, {
    use: was.use !== is.use && `now for ${is.use}s`,
    terrain: resized || (unlike > 0 && `terrain changed in ${counted(unlike, 'square')}`),
  });
}

/** Everything in which `after` differs from `before`, their own names and IDs aside. Items go by ID, battles by place. */
export function packChanges(before: Pack, after: Pack): PackChange[] {
  const pair = { names: packNames, before, after };
  return [
    ...['options', 'numbers'].flatMap((key) => numberChanges(pair, key)),
    ...['chassis', 'weapons', 'modules', 'orders', 'templates', 'enemies'].flatMap((list) =>
      itemChanges(pair, list, ['effect', 'rank', 'secret']),
    ),
    ...listChanges<Mission>(pair, 'missions', (versions) => missionChanges(pair, versions)),
    ...missionOrderChanges(pair),
    ...listChanges<GameMap>(pair, 'maps', paintChanges),
  ];
}
