import type { GameMap } from '../../../engine/tandem/board/mapSchema';
import type { Mission } from '../../../engine/tandem/pack/missions';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { mapBar } from '../../../engine/tandem/pack/playableMaps';
import { randomId } from '../../../saves/uniqueId';
import type { Seats } from '../../../store/match/seats';
import { playOnMap } from '../../../store/packs/onMap';
import { openLab } from '../lab/open';
import { playDealtCareer, playDealtDuel } from '../newMatch/start';
import { editedPack, packStore, withPlayablePack } from './packs';

export const playDuelOn = (map: GameMap, seats: Seats): void =>
  playOnMap(packStore, mapBar, map, (pack) => playDealtDuel(pack, { map: map.id, seats }));

export const runMapInLab = (map: GameMap): void =>
  playOnMap(packStore, mapBar, map, (pack) => openLab({ kind: 'map', pack, map: map.id }));

/** A career of this mission alone, which stands or falls by it. */
const alone = (pack: Pack, mission: Mission): Pack => ({
  ...pack,
  id: randomId(),
  numbers: { ...pack.numbers, career: { ...pack.numbers.career, missionsToSpare: 0 } },
  missions: [mission],
});

/** If the pack is a draft and the standard rules are taken instead, so is their whole career. */
export function playMission(mission: Mission): void {
  const edited = editedPack();
  withPlayablePack((pack) => playDealtCareer(pack === edited ? alone(pack, mission) : pack));
}
