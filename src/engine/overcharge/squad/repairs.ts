import { type Refusal, refuse } from '../../core/refusal';
import type { CommandOf } from '../model/commands';
import { type State, unitOf } from '../model/state';
import type { UnitId } from '../model/terms';
import type { Unit } from '../model/unit';
import { emit, type Play, type Scene } from '../scene';

export type Repair = CommandOf<'repairHp' | 'repairGear' | 'rebuild'>;

/** O32. The living pilots of the squad. The repairs of the dead are lost with them. */
export const livingPilots = (state: State): Unit[] =>
  state.members.map(({ pilot }) => unitOf(state, pilot)).filter(({ status }) => status !== 'dead');

const squadMechs = (state: State): Unit[] => state.members.map(({ mech }) => unitOf(state, mech));

/** O32. The HP that one of a pilot's repairs restores, by the Engineering of the mech that they brought. */
export function hpRestoredBy({ pack, state }: Scene, pilot: UnitId): number {
  const own = state.members.find((member) => member.pilot === pilot);
  return pack.numbers.repairs.hp + (own ? unitOf(state, own.mech).spec.engineering : 0);
}

const no = (code: string, message: string): Refusal => refuse(code, 'O32', message);

export function repairRefusal({ pack, state }: Scene, repair: Repair): Refusal | null {
  const mech = squadMechs(state).find(({ id }) => id === repair.unit);
  const by = [repair.by].flat();
  const canPay = (pilot: UnitId): boolean =>
    (livingPilots(state).find(({ id }) => id === pilot)?.repairs ?? 0) >= by.filter((each) => each === pilot).length;
  if (!mech) return no('noMech', 'That is not one of the squad’s mechs.');
  if (mech.status === 'lost') return no('lost', 'A mech that melted down or was taken cannot be repaired.');
  if (!by.every(canPay)) return no('noRepairs', 'That pilot has too few repairs left.');
  if (repair.type === 'rebuild') {
    const { rebuild } = pack.numbers.repairs;
    if (mech.status !== 'destroyed') return no('notDestroyed', 'That mech is not destroyed.');
    return by.length === rebuild ? null : no('wrongCount', `It takes ${rebuild} repairs to restore a destroyed mech.`);
  }
  if (mech.status === 'destroyed') return no('destroyed', 'A destroyed mech must be restored first.');
  const isNeeded = repair.type === 'repairHp' ? mech.damage > 0 : mech.gear[repair.slot]?.destroyed;
  return isNeeded ? null : no('noNeed', 'That needs no repair.');
}

export function makeRepair(play: Play, repair: Repair): void {
  const { unit } = repair;
  if (repair.type === 'rebuild') emit(play, { type: 'rebuilt', by: repair.by, unit });
  else if (repair.type === 'repairGear') emit(play, { type: 'gearRepaired', by: repair.by, unit, slot: repair.slot });
  else {
    const amount = Math.min(hpRestoredBy(play, repair.by), unitOf(play.state, unit).damage);
    emit(play, { type: 'hpRepaired', by: repair.by, unit, amount });
  }
}

/** A destroyed mech is offered once, from the pilots whose repairs restore the least HP. */
export function repairOptions(scene: Scene): Repair[] {
  const pilots = livingPilots(scene.state);
  const pool = pilots
    .toSorted((a, b) => hpRestoredBy(scene, a.id) - hpRestoredBy(scene, b.id))
    .flatMap(({ id, repairs }) => new Array<UnitId>(repairs).fill(id));
  return squadMechs(scene.state)
    .flatMap(({ id: unit, gear }): Repair[] => [
      { type: 'rebuild', by: pool.slice(0, scene.pack.numbers.repairs.rebuild), unit },
      ...pilots.flatMap(({ id: by }): Repair[] => [
        { type: 'repairHp', by, unit },
        ...gear.map((_, slot): Repair => ({ type: 'repairGear', by, unit, slot })),
      ]),
    ])
    .filter((repair) => !repairRefusal(scene, repair));
}

/** Who goes into the next battle. A pilot with no mech takes one whose pilot is dead, or else goes on foot. */
export function fielding(state: State): { pilot: UnitId; mech: UnitId | null }[] {
  const isSound = (mech: UnitId): boolean => unitOf(state, mech).status === 'absent';
  const isDead = (pilot: UnitId): boolean => unitOf(state, pilot).status === 'dead';
  const spares = state.members.filter(({ pilot, mech }) => isDead(pilot) && isSound(mech)).map(({ mech }) => mech);
  return state.members
    .filter(({ pilot }) => !isDead(pilot))
    .map(({ pilot, mech }) => ({ pilot, mech: isSound(mech) ? mech : (spares.shift() ?? null) }));
}
