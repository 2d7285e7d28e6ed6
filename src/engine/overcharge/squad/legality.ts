import { type Refusal, refuse } from '../../core/refusal';
import { sum } from '../../core/sum';
import { capitalise } from '../../core/text';
import type { Weapon } from '../pack/catalogue';
import { indexOf } from '../pack/lookup';
import type { Pack } from '../pack/pack';
import type { Build } from '../pack/squad';
import { SKILLS } from '../pack/terms';

const fault = (code: string, message: string): Refusal => refuse(code, 'O2', message);

const copiesOf = (ids: readonly string[], id: string): number => ids.filter((each) => each === id).length;

/** The total size of some weapons, which is their mounts or their hands. */
export const sizeOf = (pack: Pack, weapons: readonly string[]): number =>
  sum(weapons.map((id) => indexOf(pack).weapons.get(id)?.size ?? 0));

function weaponFaults(pack: Pack, ids: readonly string[], supply: Weapon['supply']): Refusal[] {
  const { copies } = pack.numbers.build;
  return [...new Set(ids)].flatMap((id) => {
    const weapon = indexOf(pack).weapons.get(id);
    if (weapon?.supply !== supply) return [fault('noWeapon', `“${id}” is not a weapon that a ${supply} can take.`)];
    return copiesOf(ids, id) > copies
      ? [fault('tooManyCopies', `The ${weapon.name} may be fitted ${copies} times at most.`)]
      : [];
  });
}

const systemFaults = (pack: Pack, ids: readonly string[]): Refusal[] =>
  [...new Set(ids)].flatMap((id) => {
    const system = indexOf(pack).systems.get(id);
    if (!system) return [fault('noSystem', `There is no system called “${id}”.`)];
    return copiesOf(ids, id) > 1 ? [fault('systemTwice', `The ${system.name} may be fitted once.`)] : [];
  });

function frameFaults(pack: Pack, build: Build): Refusal[] {
  const frame = indexOf(pack).frames.get(build.frame);
  if (!frame) return [fault('noFrame', `There is no frame called “${build.frame}”.`)];
  const { highest } = pack.numbers.build;
  const mounts = sizeOf(pack, build.weapons);
  const faults = SKILLS.filter((skill) => build[skill] > 0 && frame[skill] + build[skill] > highest).map((skill) =>
    fault('statTooHigh', `${capitalise(skill)} would be ${frame[skill] + build[skill]}, and may not pass ${highest}.`),
  );
  if (mounts > frame.mounts)
    faults.push(fault('noMounts', `The weapons need ${mounts} mounts, and the ${frame.name} has ${frame.mounts}.`));
  if (build.systems.length > frame.slots)
    faults.push(
      fault('noSlots', `The systems need ${build.systems.length} slots, and the ${frame.name} has ${frame.slots}.`),
    );
  return faults;
}

/** O2. All that is wrong with a build. Points, mounts, slots and hands may be left unused. */
export function buildFaults(pack: Pack, build: Build): Refusal[] {
  const { points, hands } = pack.numbers.build;
  const [shared, held] = [sum(SKILLS.map((skill) => build[skill])), sizeOf(pack, build.pilotWeapons)];
  const { directive } = build;
  return [
    ...frameFaults(pack, build),
    ...(shared > points
      ? [fault('tooManyPoints', `The pilot has ${points} points to share, and has shared ${shared}.`)]
      : []),
    ...weaponFaults(pack, build.weapons, 'mech'),
    ...systemFaults(pack, build.systems),
    ...(directive === null || indexOf(pack).directives.has(directive)
      ? []
      : [fault('noDirective', `There is no directive called “${directive}”.`)]),
    ...weaponFaults(pack, build.pilotWeapons, 'pilot'),
    ...(held > hands ? [fault('noHands', `The pilot’s weapons need ${held} hands, and the pilot has ${hands}.`)] : []),
  ];
}

/** O1, O34. */
export function squadRefusal(pack: Pack, builds: readonly Build[], least: number, most: number): Refusal | null {
  if (builds.length < least || builds.length > most)
    return refuse('squadSize', 'O1', `The squad must have ${least === most ? least : `${least} to ${most}`} pilots.`);
  return builds.flatMap((build) => buildFaults(pack, build))[0] ?? null;
}
