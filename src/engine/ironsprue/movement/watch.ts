import { inWedge } from '../../core/cone';
import { ALL_HEXES, distance, type Hex } from '../../core/hex';
import { heightAt, terrainAt } from '../board/map';
import { effectsOn } from '../mech/abilities';
import { usableGear } from '../mech/stats';
import type { CommandOf } from '../model/commands';
import { isAlive, mechAt, mechOf } from '../model/lookup';
import type { Mech } from '../model/state';
import type { Ammo, Watch } from '../model/terms';
import { boardIn, type Scene } from '../scene';
import { ammoFor, gunOf, longRange, profileOf } from '../shot/weapons';
import { gunSight } from '../shot/targeting';

/** E7. Whether a watch covers a hex: in the cone, at its elevation, in range and in sight. */
function covers(scene: Scene, watcher: Mech, watch: Watch, hex: Hex, ammo: Ammo = 'standard'): boolean {
  const board = boardIn(scene);
  return (
    heightAt(board, hex) === watch.level &&
    inWedge(watcher.hex, watch.aim, hex) &&
    distance(watcher.hex, hex) <= longRange(profileOf(gunOf(watcher, watch.weapon), ammo), scene.pack.numbers.shot) &&
    terrainAt(board, hex) !== 'highWall' &&
    gunSight(scene, watcher, watch.weapon, hex).clear
  );
}

const reactionAmmo = (watcher: Mech, watch: Watch): Ammo[] => ammoFor(gunOf(watcher, watch.weapon), true);

/** E7. A test of whether the watch covers a hex, with any ammunition. */
export function coneOf(scene: Scene, watcher: Mech, watch: Watch): (hex: Hex) => boolean {
  const ammos = reactionAmmo(watcher, watch);
  return (hex) =>
    inWedge(watcher.hex, watch.aim, hex) && ammos.some((ammo) => covers(scene, watcher, watch, hex, ammo));
}

export const coneHexes = (scene: Scene, watcher: Mech, watch: Watch): Hex[] =>
  ALL_HEXES.filter(coneOf(scene, watcher, watch));

/** E2, E7. The mech's watch, if it has both the weapon and the Reaction to fire. */
export function readyWatch(mech: Mech): Watch | null {
  return mech.overwatch && mech.reaction && usableGear(mech, mech.overwatch.weapon) ? mech.overwatch : null;
}

/** The enemies whose Overwatch could fire at a move begun now, in activation order. */
export function watchersOf(scene: Scene, mover: Mech): { watcher: Mech; watch: Watch }[] {
  const watchers = [];
  for (const id of scene.state.order) {
    const watcher = mechOf(scene.state, id);
    const watch = watcher.side !== mover.side && isAlive(watcher) && readyWatch(watcher);
    if (watch && effectsOn(scene, mover, 'unwatched', watcher).length === 0) watchers.push({ watcher, watch });
  }
  return watchers;
}

/** E7. Each shot that a watcher could pick along a path, which begins with the starting hex. L8: none is over another mech. */
export function watchOptions(
  scene: Scene,
  watcher: Mech,
  watch: Watch,
  path: readonly Hex[],
): CommandOf<'takeOverwatchShot'>[] {
  return path.flatMap((hex, step) =>
    reactionAmmo(watcher, watch)
      .filter((ammo) => covers(scene, watcher, watch, hex, ammo) && (hex === path[0] || !mechAt(scene.state, hex)))
      .map((ammo) => ({ type: 'takeOverwatchShot' as const, step, ammo })),
  );
}
