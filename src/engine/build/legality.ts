import { sum } from '../dice';
import { present } from '../model/lookup';
import { type Refusal, refuse } from '../model/refusal';
import type { Gear, Spec } from '../model/spec';
import { type Build, type Mount, MOUNTS, ROSTER_SIZE } from '../pack/build';
import type { Pack } from '../pack/pack';
import { assemble, carriers, gearWeight, missingItems, weightLimit } from './assemble';

/** B4. What the Arm or Arms under a held item can carry. */
export function capacityFor(spec: Spec, mount: Mount, gear: Gear): number {
  return sum(carriers(mount, gear).map((part) => (part === 'back' ? Infinity : spec.parts[part].capacity)));
}

function mountFaults(spec: Spec, build: Build, mount: Mount): Refusal[] {
  const gear = spec.gear[mount];
  if (!gear) return build.loads[mount] ? [refuse('strayLoad', 'C3', `${spec.name} has a load with no weapon.`)] : [];
  const { item, load } = gear;
  const faults: Refusal[] = [];
  const fault = (code: string, rule: string, problem: string): void => {
    faults.push(refuse(code, rule, `${spec.name}'s ${item.name} ${problem}.`));
  };
  if (load && load.weapon !== item.id) fault('wrongLoad', 'C3', 'cannot take a load made for another weapon');
  if (mount === 'back') return faults;
  if (item.hands === 0) fault('notHandHeld', 'B4', 'is a Back weapon, and no hand can hold it');
  if (item.hands === 2 && spec.gear[mount === 'rightHand' ? 'leftHand' : 'rightHand']) {
    fault('handsFull', 'B4', 'needs both hands');
  }
  const [weight, capacity] = [gearWeight(mount, gear), capacityFor(spec, mount, gear)];
  if (weight > capacity) {
    const what = load ? 'and its load weigh' : 'weighs';
    fault('overCapacity', 'B4', `${what} ${weight}, which is ${weight - capacity} over a Capacity of ${capacity}`);
  }
  return faults;
}

/** B2 to B4, C3. Every reason that a build may not be fielded. */
export function buildFaults(pack: Pack, build: Build): Refusal[] {
  const missing = missingItems(pack, build);
  if (missing.length > 0) {
    return missing.map((item) =>
      refuse('missingItem', 'B2', `${build.name} needs ${item}, which the rules pack lacks.`),
    );
  }
  const spec = assemble(pack, build);
  const faults = MOUNTS.flatMap((mount) => mountFaults(spec, build, mount));
  const limit = weightLimit(spec);
  if (spec.weight > limit) {
    const message = `${spec.name} weighs ${spec.weight}, which is ${spec.weight - limit} over its limit of ${limit}.`;
    faults.push(refuse('overweight', 'B3', message));
  }
  return faults;
}

const PLACES = Array.from({ length: ROSTER_SIZE }, (_, place) => place);

/** The four teams that a roster can field, as places in it. */
export const TRIOS: readonly number[][] = PLACES.toReversed().map((reserve) => PLACES.filter((at) => at !== reserve));

export function teamWeight(pack: Pack, roster: readonly Build[], team: readonly number[]): number {
  return sum(team.map((place) => assemble(pack, present(roster[place], 'such mech')).weight));
}

/** B5. */
export function teamFault(pack: Pack, roster: readonly Build[], team: readonly number[]): Refusal | null {
  const weight = teamWeight(pack, roster, team);
  const { teamCap } = pack.numbers.game;
  if (weight <= teamCap) return null;
  return refuse(
    'overTeamCap',
    'B5',
    `The team weighs ${weight}, which is ${weight - teamCap} over the Team Cap of ${teamCap}.`,
  );
}

/** B1 to B5. Every reason that a roster may not be brought. */
export function rosterFaults(pack: Pack, roster: readonly Build[]): Refusal[] {
  const faults = roster.flatMap((build) => buildFaults(pack, build));
  const twice = pack.pilots.filter((pilot) => roster.filter((build) => build.pilot === pilot.id).length > 1);
  faults.push(
    ...twice.map((pilot) => refuse('pilotTwice', 'B1', `${pilot.name} pilots more than one mech of the roster.`)),
  );
  if (faults.length === 0 && TRIOS.every((team) => teamFault(pack, roster, team))) {
    faults.push(
      refuse('noLegalTrio', 'B5', `No three of these mechs fit the Team Cap of ${pack.numbers.game.teamCap}.`),
    );
  }
  return faults;
}
