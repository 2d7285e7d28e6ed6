import { type Refusal, refuse } from '../../core/refusal';
import { type Location, LOCATIONS } from '../../ironsprue/pack/build';
import type { CommandOf } from '../model/commands';
import { living, pilotOf } from '../model/lookup';
import type { PilotId } from '../model/terms';
import { changeCircumstances } from '../checks/closed';
import { settleReserves } from '../reserves/held';
import { emit, type Play, type Scene } from '../scene';
import { durabilityLeft, fullDurability, fullHp, repairsLeft, wearOf } from './stats';

type Repair = CommandOf<'repair'>;

/** N15. Time passes in a rest, so circumstances change (N5). */
export function beginRest(play: Play): void {
  const full = fullHp(play.pack, play.state.level);
  const pilots = living(play.state).map((pilot) => {
    const { hp, status } = pilotOf(play.state, pilot);
    return { pilot, hp: Math.min(full, hp + Math.max(1, Math.floor(full / 2))), woke: status === 'down' };
  });
  emit(play, { type: 'restBegan', pilots });
  changeCircumstances(play);
}

/** N15. What a repair would cost, and the Durability that the part would then have. */
export function repairOf({ pack, state }: Scene, id: PilotId, part: Location): { cost: number; durability: number } {
  const pilot = pilotOf(state, id);
  const full = fullDurability(pack, pilot, part);
  if (part !== 'core') return { cost: 1, durability: full };
  if (pilot.wrecked) return { cost: pack.numbers.mission.wreckRepairs, durability: full };
  return { cost: 1, durability: Math.min(full, durabilityLeft(pack, pilot, part) + Math.max(1, Math.floor(full / 2))) };
}

export function repairRefusal(scene: Scene, { pilot: id, part }: Repair): Refusal | null {
  const pilot = pilotOf(scene.state, id);
  const { name } = pilot.loadout.mech;
  const { cost, durability } = repairOf(scene, id, part);
  if (durability === durabilityLeft(scene.pack, pilot, part))
    return refuse('undamaged', 'N15', `That part of ${name} is whole.`);
  const left = repairsLeft(scene, id);
  return cost > left
    ? refuse('noRepairs', 'N15', `That takes ${cost} of ${name}'s repairs, and it has ${left}.`)
    : null;
}

export const repairOptions = (scene: Scene): Repair[] =>
  living(scene.state)
    .flatMap((pilot) => LOCATIONS.map((part): Repair => ({ type: 'repair', pilot, part })))
    .filter((option) => !repairRefusal(scene, option));

export function repair(play: Play, { pilot, part }: Repair): void {
  const { cost, durability } = repairOf(play, pilot, part);
  settleReserves(play, 'extraRepairs');
  const wear = wearOf(play.pack, pilotOf(play.state, pilot), { [part]: durability });
  emit(play, { type: 'repaired', pilot, part, cost, wear });
}
