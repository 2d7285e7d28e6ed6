import { type Hex, neighbours, offsetBetween, shifted } from '../../core/hex';
import { heightAt, terrainAt } from '../board/map';
import { isAlive, mechAt } from '../model/lookup';
import type { Mech } from '../model/state';
import { arrive } from '../movement/move';
import { boardIn, emit, type Play, type Scene } from '../scene';
import { jolt } from '../shot/blow';

/** F13. What a mech adds to its d20 in the contest. */
export function grappleModifier({ pack }: Scene, { spec }: Mech): number {
  return spec.pilot.piloting + Math.floor(spec.weight / pack.numbers.melee.grappleWeightStep);
}

/** F13. The grappled mech wins a tie. */
export const winsGrapple = (total: number, foeTotal: number): boolean => total > foeTotal;

export function rollGrapple(play: Play, mech: Mech, foe: Mech): void {
  const dice: [number, number] = [play.dice.roll(20, 'grapple'), play.dice.roll(20, 'grapple')];
  const totals: [number, number] = [dice[0] + grappleModifier(play, mech), dice[1] + grappleModifier(play, foe)];
  emit(play, { type: 'grappleRolled', mech: mech.id, target: foe.id, dice, totals, won: winsGrapple(...totals) });
}

function canReceive(scene: Scene, hex: Hex, noHigherThan: Hex): boolean {
  const board = boardIn(scene);
  const open = terrainAt(board, hex) !== 'highWall' && !mechAt(scene.state, hex);
  return open && heightAt(board, hex) <= heightAt(board, noHigherThan);
}

/** F13. The hexes that a Push would cross, and whether something would stop it. */
export function pushPath(scene: Scene, mech: Mech, foe: Mech): { hexes: Hex[]; stopped: boolean } {
  const back = offsetBetween(mech.hex, foe.hex);
  const hexes: Hex[] = [];
  for (let at = foe.hex; hexes.length < scene.pack.numbers.melee.pushHexes;) {
    const next = shifted(at, back);
    if (!canReceive(scene, next, at)) return { hexes, stopped: true };
    hexes.push((at = next));
  }
  return { hexes, stopped: false };
}

/** F13. */
export const throwHexes = (scene: Scene, mech: Mech): Hex[] =>
  neighbours(mech.hex).filter((hex) => canReceive(scene, hex, mech.hex));

function knockDown(play: Play, mech: Mech): void {
  if (isAlive(mech) && !mech.prone) emit(play, { type: 'stateGained', mech: mech.id, state: 'prone' });
}

/** H3, K. A forced drop is harmless unless height is hazardous. */
function displace(play: Play, mech: Mech, foe: Mech, to: Hex, how: 'push' | 'throw'): void {
  const board = boardIn(play);
  const { hazardousLevels, fallDamage } = play.pack.numbers.terrain;
  const drop = heightAt(board, foe.hex) - heightAt(board, to);
  emit(play, { type: 'displaced', mech: foe.id, to, how });
  arrive(play, foe, mech.id);
  if (play.pack.options.height === 'hazardous' && drop >= hazardousLevels && isAlive(foe)) {
    jolt(play, foe, fallDamage, { kind: 'fall', by: mech.id }, 'legs');
    knockDown(play, foe);
  }
}

/** F13. */
export function push(play: Play, mech: Mech, foe: Mech): void {
  const { hexes, stopped } = pushPath(play, mech, foe);
  for (const hex of hexes) if (isAlive(foe)) displace(play, mech, foe, hex, 'push');
  if (!stopped || !isAlive(foe)) return;
  emit(play, { type: 'pushStopped', mech: foe.id });
  jolt(play, foe, play.pack.numbers.melee.slamDamage, { kind: 'push', by: mech.id });
}

/** F13. */
export function hurl(play: Play, mech: Mech, foe: Mech, to: Hex): void {
  displace(play, mech, foe, to, 'throw');
  if (isAlive(foe)) jolt(play, foe, play.pack.numbers.melee.slamDamage, { kind: 'throw', by: mech.id });
  knockDown(play, foe);
}
