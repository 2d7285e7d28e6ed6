import type { GameMap } from '../../../../engine/ironsprue/board/mapSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { mapBar } from '../../../../engine/ironsprue/pack/playableMaps';
import type { Seats } from '../../../../store/match/seats';
import { playOnMap } from '../../../../store/packs/onMap';
import { openLab } from '../../lab/open';
import { playKits } from '../../newMatch/start';
import { packStore } from '../packs';

export const onMap = (map: GameMap, play: (pack: Pack) => void): void => playOnMap(packStore, mapBar, map, play);

export const playMap = (map: GameMap, seats: Seats): void =>
  onMap(map, (pack) => playKits(pack, { map: map.id, seats }));

export const runMapInLab = (map: GameMap): void => onMap(map, (pack) => openLab({ kind: 'map', pack, map: map.id }));
