import { sum } from '../../core/sum';
import { memo } from '../../core/memo';
import { present } from '../../core/inconsistency';
import { SLOT_NAMES } from '../model/names';
import { type Refusal, refuse } from '../../core/refusal';
import type { Gear } from '../model/spec';
import type { DraftBuild } from '../pack/buildSchema';
import { type Mount, MOUNTS, NEEDED_SLOTS, ROSTER_SIZE } from '../pack/build';
import type { Pack } from '../pack/pack';
import { carriers, type Fitted, gearWeight, lookUp, missingItems, weightLimit } from './assemble';

/** A broken rule of building. Two faults with one `code` and `subject` are the same fault, by however much. */
export interface Fault extends Refusal {
  subject: string;
  /** The places in the roster of the mechs at fault. */
  places: number[];
}

const fault = (code: string, rule: string, message: string, subject = '', places: number[] = []): Fault => ({
  code,
  rule,
  message,
  subject,
  places,
});

/** B4. What the Arm or Arms under a held item can carry; null while one of them is not chosen, and for the Back. */
function capacityFor({ parts }: Fitted, mount: Mount, gear: Gear): number | null {
  const capacities = carriers(mount, gear).map((part) => (part === 'back' ? undefined : parts[part]?.capacity));
  return capacities.every((capacity) => capacity !== undefined) ? sum(capacities) : null;
}

function mountFaults(fitted: Fitted, build: DraftBuild, mount: Mount): Fault[] {
  const gear = fitted.gear[mount];
  if (!gear)
    return build.loads[mount] ? [fault('strayLoad', 'C3', `${build.name} has a load with no weapon.`, mount)] : [];
  const { item, load } = gear;
  const faults: Fault[] = [];
  const add = (code: string, rule: string, problem: string): void => {
    faults.push(fault(code, rule, `${build.name}'s ${item.name} ${problem}.`, mount));
  };
  if (load && load.weapon !== item.id) add('wrongLoad', 'C3', 'cannot take a load made for another weapon');
  if (mount === 'back') return faults;
  if (item.hands === 0) add('notHandHeld', 'B4', 'is a Back weapon, and no hand can hold it');
  if (item.hands === 2 && fitted.gear[mount === 'rightHand' ? 'leftHand' : 'rightHand'])
    add('handsFull', 'B4', 'needs both hands');
  const [weight, capacity] = [gearWeight(gear), capacityFor(fitted, mount, gear)];
  if (capacity !== null && weight > capacity) {
    const what = load ? 'and its load weigh' : 'weighs';
    add('overCapacity', 'B4', `${what} ${weight}, which is ${weight - capacity} over a Capacity of ${capacity}`);
  }
  return faults;
}

function emptySlots(build: DraftBuild): Fault[] {
  const empty = NEEDED_SLOTS.filter((slot) => build[slot] === null).map((slot) => SLOT_NAMES[slot]);
  if (empty.length === 0) return [];
  return [fault('emptySlot', 'B2', `${build.name} still needs: ${empty.join(', ')}.`, empty.join())];
}

/** One that names what the pack lacks cannot be weighed. */
function findFaults(pack: Pack, build: DraftBuild): Fault[] {
  const missing = missingItems(pack, build);
  if (missing.length > 0) {
    const lacking = missing.map((item) =>
      fault('missingItem', 'B2', `${build.name} needs ${item}, which the rules pack lacks.`, item),
    );
    return [...lacking, ...emptySlots(build)];
  }
  const fitted = lookUp(pack, build);
  const faults = MOUNTS.flatMap((mount) => mountFaults(fitted, build, mount));
  const limit = weightLimit(fitted);
  if (limit !== null && fitted.weight > limit) {
    const message = `${build.name} weighs ${fitted.weight}, which is ${fitted.weight - limit} over its limit of ${limit}.`;
    faults.push(fault('overweight', 'B3', message));
  }
  return [...faults, ...emptySlots(build)];
}

const verdicts = new WeakMap<Pack, WeakMap<DraftBuild, Fault[]>>();

/** B2 to B4, C3. Every reason that a build may not be fielded. */
export function buildFaults(pack: Pack, build: DraftBuild): readonly Fault[] {
  const byBuild = memo(verdicts, pack, () => new WeakMap<DraftBuild, Fault[]>());
  return memo(byBuild, build, () => findFaults(pack, build));
}

const PLACES = Array.from({ length: ROSTER_SIZE }, (_, place) => place);

/** The four teams that a roster can field, as places in it. */
export const TRIOS: readonly number[][] = PLACES.toReversed().map((reserve) => PLACES.filter((at) => at !== reserve));

const weights = new WeakMap<Pack, WeakMap<DraftBuild, number>>();

export function teamWeight(pack: Pack, roster: readonly DraftBuild[], team: readonly number[]): number {
  const byBuild = memo(weights, pack, () => new WeakMap<DraftBuild, number>());
  const weightOf = (build: DraftBuild): number => memo(byBuild, build, () => lookUp(pack, build).weight);
  return sum(team.map((place) => weightOf(present(roster[place], 'such mech'))));
}

/** B5. */
export function teamFault(pack: Pack, roster: readonly DraftBuild[], team: readonly number[]): Refusal | null {
  const weight = teamWeight(pack, roster, team);
  const { teamCap } = pack.numbers.game;
  if (weight <= teamCap) return null;
  return refuse(
    'overTeamCap',
    'B5',
    `The team weighs ${weight}, which is ${weight - teamCap} over the Team Cap of ${teamCap}.`,
  );
}

/** B1 to B5. Every reason that a roster may not be brought. Fewer mechs than a roster's have no Team Cap to fit. */
export function rosterFaults(pack: Pack, roster: readonly DraftBuild[]): Fault[] {
  const faults = roster.flatMap((build, place) =>
    buildFaults(pack, build).map((found) => ({ ...found, places: [place] })),
  );
  for (const { id, name } of pack.pilots) {
    const places = PLACES.filter((place) => roster[place]?.pilot === id);
    if (places.length > 1)
      faults.push(fault('pilotTwice', 'B1', `${name} pilots more than one mech of the roster.`, id, places));
  }
  if (roster.length < ROSTER_SIZE) return faults;
  const { teamCap } = pack.numbers.game;
  const over = Math.min(...TRIOS.map((team) => teamWeight(pack, roster, team))) - teamCap;
  if (over > 0) {
    const amount = faults.some(({ code }) => code === 'missingItem') ? `at least ${over}` : over;
    const message = `No three of these mechs fit the Team Cap of ${teamCap}: the lightest three are ${amount} over.`;
    faults.push(fault('noLegalTrio', 'B5', message, '', PLACES));
  }
  return faults;
}
