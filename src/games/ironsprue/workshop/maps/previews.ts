import { ALL_HEXES, type Hex } from '../../../../engine/core/hex';
import { boardOf, canStandOn } from '../../../../engine/ironsprue/board/map';
import type { GameMap } from '../../../../engine/ironsprue/board/mapSchema';
import { sight } from '../../../../engine/ironsprue/board/sight';
import { stagedBuildRefusal } from '../../../../engine/ironsprue/flow/staging';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import type { Scene } from '../../../../engine/ironsprue/scene';
import { stageDrive } from '../../bench/drive/course';

export interface SightView {
  eye: Hex;
  unseen: Hex[];
  /** H5. Seen, but behind a low wall. */
  covered: Hex[];
  /** Of the hexes that a mech can stand on. */
  share: number;
}

/** H4. What a mech on this hex would see. */
export function viewFrom(pack: Pack, map: GameMap, eye: Hex | null): SightView | null {
  const board = boardOf(map);
  const ground = ALL_HEXES.filter((hex) => canStandOn(board, hex));
  if (eye === null || !ground.includes(eye)) return null;
  const seen = new Map(
    ground.map((hex) => [hex, sight(board, pack.numbers.sight, eye, hex)] as const).filter(([, { clear }]) => clear),
  );
  return {
    eye,
    unseen: ALL_HEXES.filter((hex) => !seen.has(hex)),
    covered: [...seen].flatMap(([hex, { wall }]) => (wall === null ? [] : [hex])),
    share: seen.size / ground.length,
  };
}

/** A kit alone on the map as its activation begins, if it can be assembled and can stand there. */
export function walkerOn(pack: Pack, map: GameMap, kit: number, start: Hex | null): Scene | null {
  const build = pack.kits[kit];
  if (!build || start === null || stagedBuildRefusal(pack, build) || !canStandOn(boardOf(map), start)) return null;
  return stageDrive(pack, build, { map: map.id, start, legsLost: false, ability: false });
}
