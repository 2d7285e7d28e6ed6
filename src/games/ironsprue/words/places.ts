import { aimBetween } from '../../../engine/core/cone';
import { colOf, distance, type Hex, rowOf } from '../../../engine/core/hex';
import { heightAt, terrainAt, zoneName } from '../../../engine/ironsprue/board/map';
import { opensLater, zoneOccupants } from '../../../engine/ironsprue/flow/rounds';
import { lostParts } from '../../../engine/ironsprue/mech/stats';
import { PART_NAMES } from '../../../engine/ironsprue/model/names';
import type { Mech } from '../../../engine/ironsprue/model/state';
import { boardIn, type Scene } from '../../../engine/ironsprue/scene';
import { TERRAIN_NAMES } from './labels';
import { sideName } from './names';
import { statesOf } from './states';
import { hexes } from '../../../saves/words';
import { playsForScore } from '../../../engine/ironsprue/battle/goals';

/** L3. The zones that count for anything. In a battle that may be one, or none. */
export function zonesInPlay(scene: Scene): number[] {
  const goal = scene.state.battle?.setup.goal;
  if (goal?.kind === 'hold') return [goal.zone];
  return playsForScore(scene.state) ? [...boardIn(scene).zones.keys()] : [];
}

/** The one of those that a hex is in. */
export const zoneAt = (scene: Scene, hex: Hex): number | undefined =>
  zonesInPlay(scene).find((zone) => boardIn(scene).zones[zone]?.includes(hex));

export function groundText(scene: Scene, hex: Hex, notes: readonly string[] = []): string {
  const board = boardIn(scene);
  const zone = zoneAt(scene, hex);
  return [
    TERRAIN_NAMES[terrainAt(board, hex)],
    `level ${heightAt(board, hex)}`,
    ...(zone === undefined ? [] : [`zone ${zoneName(zone)}`]),
    ...notes,
  ].join(' · ');
}

export const hexText = (hex: Hex): string => `Column ${colOf(hex) + 1}, row ${rowOf(hex) + 1}`;

/** A cone's aim as on a clock face, with 12 at the top of the board. */
export const clockText = (aim: number): string => `${((aim + 2) % 12) + 1} o’clock`;

export const bearingText = (from: Hex, to: Hex): string =>
  from === to ? 'here' : `${hexes(distance(from, to))} at ${clockText(aimBetween(from, to))}`;

/** All that a mech's token shows of how it stands. */
export const standingText = (scene: Scene, mech: Mech): string =>
  [
    `Core ${mech.durability.core} of ${mech.spec.parts.core.durability}`,
    ...lostParts(mech).map((part) => `no ${PART_NAMES[part]}`),
    `${mech.heat} Heat`,
    ...statesOf(scene, mech).map(({ label }) => label),
  ].join(', ');

export function holderText(scene: Scene, zone: number): string {
  const opens = opensLater(scene)[zone];
  if (opens) return `shut until round ${opens}`;
  const [holder, rival] = zoneOccupants(scene)[zone] ?? [];
  if (holder === undefined) return 'empty';
  return rival === undefined ? `held by ${sideName(scene.state, holder)}` : 'contested';
}
