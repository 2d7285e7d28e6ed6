import type { Hex } from '../../core/hex';
import { type Refusal, refuse } from '../../core/refusal';
import { opponent, type Side } from '../../core/sides';
import { footprintAt } from '../board/footprint';
import { hexesApart, roomFor } from '../board/space';
import type { CommandOf } from '../model/commands';
import type { DecisionOf } from '../model/decisions';
import { battleOf, unitOf } from '../model/state';
import type { UnitId } from '../model/terms';
import type { Unit } from '../model/unit';
import { boardIn, type Scene } from '../scene';

/** O6. The two ends have opposite orientations. */
export const isFlipped = ({ state }: Scene, side: Side): boolean => side !== battleOf(state).firstEnd;

/** A unit that is waiting, turned as it will be deployed. */
export function asDeployed(scene: Scene, id: UnitId): Unit {
  const unit = unitOf(scene.state, id);
  return { ...unit, flipped: isFlipped(scene, unit.side) };
}

/** O34. The side that opens deploys first. */
export function pendingDeployment({ state }: Scene): DecisionOf<'deploy'> | null {
  const { lead } = battleOf(state);
  for (const side of [lead, opponent(lead)]) {
    const waiting = state.units.filter((unit) => unit.side === side && unit.status === 'waiting');
    const units = waiting.sort((a, b) => b.spec.size - a.spec.size).map(({ id }) => id);
    if (units.length > 0) return { kind: 'deploy', side, units };
  }
  return null;
}

/**
 * Where the next of a decision's units may go, after those already `placed`: on a deployment hex, with room for all of
 * it. If there is none, it is the nearest places that have room.
 */
export function deploymentHexes(scene: Scene, { side, units }: DecisionOf<'deploy'>, placed: readonly Hex[]): Hex[] {
  const { ends, hexes } = boardIn(scene);
  const own = ends[isFlipped(scene, side) ? 1 : 0];
  const unit = asDeployed(scene, units[placed.length] ?? NaN);
  const taken = placed.flatMap((hex, index) => footprintAt(asDeployed(scene, units[index] ?? NaN), hex));
  const hasRoom = roomFor(scene, unit);
  const isFree = (hex: Hex): boolean => hasRoom(hex) && !footprintAt(unit, hex).some((each) => taken.includes(each));
  if (own.some(isFree)) return own.filter(isFree);
  const free = hexes.filter(isFree);
  const nearest = Math.min(...free.map((hex) => hexesApart(own, [hex])));
  return free.filter((hex) => hexesApart(own, [hex]) === nearest);
}

export function deployRefusal(scene: Scene, decision: DecisionOf<'deploy'>, hexes: readonly Hex[]): Refusal | null {
  if (hexes.length !== decision.units.length) return refuse('notEveryone', 'O34', 'Each of the squad needs a place.');
  return hexes.every((hex, index) => deploymentHexes(scene, decision, hexes.slice(0, index)).includes(hex))
    ? null
    : refuse('notDeployment', 'O6', 'Each must begin on a deployment hex, with room for all of its footprint.');
}

/** The first unit on each of its hexes, and each of the others on the next hex that is left. */
export function deployOptions(scene: Scene, decision: DecisionOf<'deploy'>): CommandOf<'deploy'>[] {
  const starts = deploymentHexes(scene, decision, []);
  const placings = [1, -1].flatMap((way) =>
    starts.map((first) => {
      const hexes = [first];
      for (let placed = 1; placed < decision.units.length; placed++) {
        const free = deploymentHexes(scene, decision, hexes);
        hexes.push(...(way > 0 ? free.slice(0, 1) : free.slice(-1)));
      }
      return hexes;
    }),
  );
  return [...new Map(placings.map((hexes) => [hexes.join(), hexes])).values()]
    .filter((hexes) => hexes.length === decision.units.length)
    .map((hexes) => ({ type: 'deploy', hexes }));
}
