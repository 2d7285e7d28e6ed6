import { sum } from '../dice';
import { present } from '../model/lookup';
import type { Gear, Spec } from '../model/spec';
import { type Build, LOCATIONS, type Mount, MOUNTS } from '../pack/build';
import type { Pack } from '../pack/pack';
import { hitTable } from './hitTable';

function find<T extends { id: string }>(list: readonly T[], id: string): T {
  return present(
    list.find((item) => item.id === id),
    `"${id}" in the rules pack`,
  );
}

/** What a build names that the pack lacks, each as a phrase such as `head "dart"`. */
export function missingItems(pack: Pack, build: Build): string[] {
  const named: [string, readonly { id: string }[], string | null | undefined][] = [
    ['pilot', pack.pilots, build.pilot],
    ['chassis', pack.chassis, build.chassis],
    ['head', pack.heads, build.head],
    ['arm', pack.arms, build.rightArm],
    ['arm', pack.arms, build.leftArm],
    ['legs', pack.legs, build.legs],
    ['back', pack.backs, build.back],
    ['equipment', pack.equipment, build.rightHand],
    ['equipment', pack.equipment, build.leftHand],
    ['Back weapon', pack.equipment, pack.backs.find((back) => back.id === build.back)?.weapon],
    ...MOUNTS.map((mount): [string, Pack['loads'], string | undefined] => ['load', pack.loads, build.loads[mount]]),
  ];
  const missing = named.filter(([, list, id]) => id && !list.some((item) => item.id === id));
  return [...new Set(missing.map(([kind, , id]) => `${kind} "${id}"`))];
}

/** B3. A Back weapon's Weight is part of the Back's, so only its load adds to the total. */
export function gearWeight(mount: Mount, { item, load }: Gear): number {
  return (mount === 'back' ? 0 : item.weight) + (load?.weight ?? 0);
}

/** Looks up a build with no missing items, legal or not. */
export function assemble(pack: Pack, build: Build): Spec {
  const parts = {
    core: find(pack.chassis, build.chassis),
    head: find(pack.heads, build.head),
    rightArm: find(pack.arms, build.rightArm),
    leftArm: find(pack.arms, build.leftArm),
    legs: find(pack.legs, build.legs),
    back: find(pack.backs, build.back),
  };
  const gear: Spec['gear'] = {};
  let weight = sum(LOCATIONS.map((part) => parts[part].weight));
  for (const mount of MOUNTS) {
    const item = mount === 'back' ? parts.back.weapon : build[mount];
    if (!item) continue;
    const load = build.loads[mount];
    gear[mount] = { item: find(pack.equipment, item), ...(load && { load: find(pack.loads, load) }) };
    weight += gearWeight(mount, gear[mount]);
  }
  return {
    name: build.name,
    ...(build.paint && { paint: build.paint }),
    ...(build.emblem && { emblem: build.emblem }),
    pilot: find(pack.pilots, build.pilot),
    parts,
    gear,
    weight,
    hitTable: hitTable((part) => parts[part].size),
  };
}

/** B3. */
export const weightLimit = ({ parts }: Spec): number => parts.core.weightCap + parts.legs.capacityBonus;

/** C1. */
export const startingHull = ({ parts }: Spec): number => sum(LOCATIONS.map((part) => parts[part].durability));

/** C1, B4. The parts that carry an item: both Arms for a two-handed one. */
export function carriers(mount: Mount, { item }: Gear): ('rightArm' | 'leftArm' | 'back')[] {
  if (mount === 'back') return ['back'];
  if (item.hands === 2) return ['rightArm', 'leftArm'];
  return [mount === 'rightHand' ? 'rightArm' : 'leftArm'];
}
