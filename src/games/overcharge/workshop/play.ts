import type { GameMap } from '../../../engine/overcharge/board/mapSchema';
import type { BattlePlan } from '../../../engine/overcharge/pack/battles';
import { mapBar } from '../../../engine/overcharge/pack/playableMaps';
import type { Seats } from '../../../store/match/seats';
import { playOnMap } from '../../../store/packs/onMap';
import { openLab } from '../lab/open';
import { playDealtDuel, playDealtSortie } from '../newMatch/start';
import { editedPack, packStore, withPlayablePack } from './packs';

export const playDuelOn = (map: GameMap, seats: Seats): void =>
  playOnMap(packStore, mapBar, map, (pack) => playDealtDuel(pack, { map: map.id, seats }));

export const runMapInLab = (map: GameMap): void =>
  playOnMap(packStore, mapBar, map, (pack) => openLab({ kind: 'map', pack, map: map.id }));

/** A sortie of this battle alone. If the pack is a draft and the standard rules are taken instead, so is a sortie of theirs. */
export function playBattle({ id }: BattlePlan): void {
  const edited = editedPack();
  withPlayablePack((pack) => playDealtSortie(pack, pack === edited ? [id] : undefined));
}
