import { type Refusal, refuse } from '../../core/refusal';
import { ATTACK_KINDS } from '../../ironsprue/battle/setup';
import { assemble } from '../../ironsprue/build/assemble';
import { type Mount, MOUNTS } from '../../ironsprue/pack/build';
import { living, pilotOf } from '../model/lookup';
import type { Assignment, Held, PilotId } from '../model/terms';
import type { ReserveEffect } from '../pack/catalogue';
import { SKILLS } from '../pack/terms';
import { emit, type Play, type Scene } from '../scene';
import { heldNow } from './held';

const ON_A_MECH: readonly ReserveEffect[] = [
  'extraRepairs',
  'coreBattery',
  'deployableShield',
  'redundantRepair',
  'boostedServos',
  'jumpJets',
];

/** The whole list first. */
const subsets = (mounts: readonly Mount[]): Mount[][] =>
  mounts.reduce<Mount[][]>((found, mount) => [...found.map((some) => [...some, mount]), ...found], [[]]).slice(0, -1);

function waysFor({ pack, state }: Scene, effect: ReserveEffect, pilot: PilotId): Assignment[] {
  const { loadout, skills } = pilotOf(state, pilot);
  const { gear } = assemble(pack.table, loadout.mech);
  const ranged = MOUNTS.filter((mount) => gear[mount]?.item.kind === 'ranged');
  const onSkills = SKILLS.toSorted((a, b) => skills[b] - skills[a]).map((skill) => ({ pilot, skill }));
  if (effect === 'ammo')
    return MOUNTS.filter((mount) => gear[mount]?.load?.limited).map((mount) => ({ pilot, mounts: [mount] }));
  if (effect === 'smartAmmo') return subsets(ranged).map((mounts) => ({ pilot, mounts }));
  if (effect === 'systemsReinforcement') return onSkills;
  if (effect === 'accuracyBonus') {
    const attacks = ATTACK_KINDS.filter((attack) => ranged.length > 0 || attack === 'melee' || attack === 'charge');
    return [...attacks.map((attack) => ({ pilot, attack })), ...onSkills];
  }
  return ON_A_MECH.includes(effect) ? [{ pilot }] : [];
}

/** N23, N24. Every way to settle a reserve. There is none for one that is the whole company's, or fits no mech. */
export const assignmentsFor = (scene: Scene, effect: ReserveEffect): Assignment[] =>
  living(scene.state).flatMap((pilot) => waysFor(scene, effect, pilot));

export const isSameAssignment = (a: Assignment, b: Assignment): boolean =>
  a.pilot === b.pilot &&
  a.skill === b.skill &&
  a.attack === b.attack &&
  a.slag === b.slag &&
  a.mounts?.toSorted().join() === b.mounts?.toSorted().join();

/** Until the players say otherwise, it goes to a pilot who can use it now and has fewest. */
export function usualAssignment(scene: Scene, effect: ReserveEffect, preferred?: PilotId): Assignment {
  const cost = ({ pilot = 0 }: Assignment): number => {
    const { status, wrecked } = pilotOf(scene.state, pilot);
    if (pilot === preferred) return -1;
    const has = heldNow(scene.state).filter(({ assignment }) => assignment.pilot === pilot).length;
    return status !== 'standing' || wrecked ? 1000 + has : has;
  };
  return assignmentsFor(scene, effect).toSorted((a, b) => cost(a) - cost(b))[0] ?? {};
}

/** After a change of mech, a reserve that no longer fits goes where it does. */
export function reassignReserves(play: Play): void {
  for (const { key, effect, assignment } of heldNow(play.state)) {
    const ways = assignmentsFor(play, effect);
    if (ways.length > 0 && !ways.some((way) => isSameAssignment(way, assignment)))
      emit(play, { type: 'reserveAssigned', key, assignment: usualAssignment(play, effect, assignment.pilot) });
  }
}

export function assignmentRefusal(scene: Scene, held: Held, assignment: Assignment): Refusal | null {
  if (held.settled) return refuse('settled', 'N21', `${held.name} has been settled for this mission.`);
  return assignmentsFor(scene, held.effect).some((way) => isSameAssignment(way, assignment))
    ? null
    : refuse('badAssignment', 'N23', `${held.name} cannot be used so.`);
}
