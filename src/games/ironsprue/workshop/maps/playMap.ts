import type { GameMap } from '../../../../engine/ironsprue/board/mapSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { mapBar } from '../../../../engine/ironsprue/pack/playableMaps';
import { randomId } from '../../../../saves/uniqueId';
import type { Seats } from '../../../../store/match/seats';
import { notify } from '../../../../store/notice';
import { openLab } from '../../lab/open';
import { playKits } from '../../newMatch/start';
import { editedPack, withPlayablePack } from '../packs';

/** Plays on a map of the open pack, or says why not. The map goes along if the standard rules are taken instead. */
export function onMap(map: GameMap, play: (pack: Pack) => void): void {
  const bar = mapBar(editedPack(), map);
  if (bar) return notify(bar);
  withPlayablePack((rules) => {
    const maps = [...rules.maps.filter(({ id }) => id !== map.id), map];
    const pack = rules.maps.includes(map) ? rules : { ...rules, id: randomId(), maps };
    const barredThere = mapBar(pack, map);
    if (barredThere) notify(barredThere);
    else play(pack);
  });
}

export const playMap = (map: GameMap, seats: Seats): void =>
  onMap(map, (pack) => playKits(pack, { map: map.id, seats }));

export const runMapInLab = (map: GameMap): void => onMap(map, (pack) => openLab({ kind: 'map', pack, map: map.id }));
