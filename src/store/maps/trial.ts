import type { GameMap } from '../../engine/board/map';
import { mapFaults } from '../../engine/board/mapFaults';
import type { Pack } from '../../engine/pack/pack';
import type { Seats } from '../bots/seats';
import { startQuickGame } from '../games';
import { openLab } from '../lab/open';
import { notify } from '../notice';
import { faultsOf, isSound } from '../workshop/packs';

/**
 * The pack for a game on one of its maps. Other maps that are unfinished are left out, so that they stop nothing.
 * If a fault remains, this says so and gives null: a game must hold a sound pack, or its save would not open.
 */
export function packToPlay(pack: Pack, map: GameMap): Pack | null {
  if (isSound(pack)) return pack;
  const maps = pack.maps.filter(
    (each) => each === map || mapFaults(each, pack.numbers.game.deploymentRows).length === 0,
  );
  const trimmed = { ...pack, maps };
  const [fault] = faultsOf(trimmed);
  if (fault === undefined) return trimmed;
  notify(`This cannot be played yet. ${fault.message}`);
  return null;
}

export function playMap(edited: Pack, map: GameMap, seats: Seats): void {
  const pack = packToPlay(edited, map);
  if (pack) startQuickGame({ pack, map: map.id, seats });
}

export function runMapInLab(edited: Pack, map: GameMap): void {
  const pack = packToPlay(edited, map);
  if (pack) openLab({ kind: 'map', pack, map: map.id });
}
