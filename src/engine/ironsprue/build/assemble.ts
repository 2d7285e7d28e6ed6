import { sum } from '../../core/sum';
import { Inconsistency } from '../../core/inconsistency';
import { memo } from '../../core/memo';
import type { Gear, Spec } from '../model/spec';
import type { Build, DraftBuild } from '../pack/buildSchema';
import { LOCATIONS, type Mount, MOUNTS, NEEDED_SLOTS } from '../pack/build';
import type { Pack } from '../pack/pack';
import { hitTable } from './hitTable';

export const isFilled = (draft: DraftBuild): draft is Build => NEEDED_SLOTS.every((slot) => draft[slot] !== null);

/** As much of a spec as a draft has: a slot that is empty, or names what the pack lacks, is left out. */
export interface Fitted extends Omit<Spec, 'pilot' | 'parts' | 'hitTable'> {
  pilot?: Spec['pilot'];
  parts: Partial<Spec['parts']>;
}

function find<T extends { id: string }>(list: readonly T[], id: string | null | undefined): T | undefined {
  return list.find((item) => item.id === id);
}

/** What a build names that the pack lacks, each as a phrase such as `head "dart"`. */
export function missingItems(pack: Pack, build: DraftBuild): string[] {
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
    [
      'Back weapon',
      pack.equipment.filter(({ kind }) => kind === 'ranged'),
      pack.backs.find((back) => back.id === build.back)?.weapon,
    ],
    ...MOUNTS.map((mount): [string, Pack['loads'], string | undefined] => ['load', pack.loads, build.loads[mount]]),
  ];
  const missing = named.filter(([, list, id]) => id && !list.some((item) => item.id === id));
  return [...new Set(missing.map(([kind, , id]) => `${kind} "${id}"`))];
}

/** B3. */
export const gearWeight = ({ item, load }: Gear): number => item.weight + (load?.weight ?? 0);

/** B3. A Back with its weapon, which cannot be had apart. */
export const weightOfBack = (pack: Pack, back: Pack['backs'][number]): number =>
  back.weight + (find(pack.equipment, back.weapon)?.weight ?? 0);

export function lookUp(pack: Pack, build: DraftBuild): Fitted {
  const parts = {
    core: find(pack.chassis, build.chassis),
    head: find(pack.heads, build.head),
    rightArm: find(pack.arms, build.rightArm),
    leftArm: find(pack.arms, build.leftArm),
    legs: find(pack.legs, build.legs),
    back: find(pack.backs, build.back),
  };
  const gear: Spec['gear'] = {};
  let weight = sum(LOCATIONS.map((part) => parts[part]?.weight ?? 0));
  for (const mount of MOUNTS) {
    const item = find(pack.equipment, mount === 'back' ? parts.back?.weapon : build[mount]);
    if (!item) continue;
    const load = find(pack.loads, build.loads[mount]);
    gear[mount] = { item, ...(load && { load }) };
    weight += gearWeight(gear[mount]);
  }
  const { name, paint, emblem } = build;
  return {
    name,
    ...(paint && { paint }),
    ...(emblem && { emblem }),
    pilot: find(pack.pilots, build.pilot),
    parts,
    gear,
    weight,
  };
}

/** Whether `assemble` can take it, legal or not. */
export const isComplete = (pack: Pack, draft: DraftBuild): draft is Build =>
  isFilled(draft) && missingItems(pack, draft).length === 0;

const specs = new WeakMap<Pack, WeakMap<Build, Spec>>();

/** Packs and builds are never mutated, so one build has one spec, and what is worked out about that can be kept. */
export function assemble(pack: Pack, build: Build): Spec {
  const byBuild = memo(specs, pack, () => new WeakMap<Build, Spec>());
  return memo(byBuild, build, () => specOf(pack, build));
}

function specOf(pack: Pack, build: Build): Spec {
  const [missing] = missingItems(pack, build);
  if (missing) throw new Inconsistency(`there is no ${missing} in the rules pack`);
  const spec = lookUp(pack, build) as Omit<Spec, 'hitTable'>;
  return { ...spec, hitTable: hitTable((part) => spec.parts[part].size) };
}

/** B3. Null until there is a Chassis and Legs. */
export const weightLimit = ({ parts: { core, legs } }: Fitted): number | null =>
  core && legs ? core.weightCap + legs.capacityBonus : null;

/** C1. */
export const startingHull = ({ parts }: Spec): number => sum(LOCATIONS.map((part) => parts[part].durability));

/** C1, B4. The parts that carry an item: both Arms for a two-handed one. */
export function carriers(mount: Mount, { item }: Gear): ('rightArm' | 'leftArm' | 'back')[] {
  if (mount === 'back') return ['back'];
  if (item.hands === 2) return ['rightArm', 'leftArm'];
  return [mount === 'rightHand' ? 'rightArm' : 'leftArm'];
}
