import type { DraftBuild } from '../pack/buildSchema';
import { type Mount, MOUNTS, type Slot } from '../pack/build';
import type { Pack } from '../pack/pack';
import { lookUp } from './assemble';

export type CatalogueItem = Pack[
  'chassis' | 'heads' | 'arms' | 'legs' | 'backs' | 'pilots' | 'equipment' | 'loads'][number];

type LoadSlot = `${Mount}Load`;
export const isLoadSlot = (slot: Slot): slot is LoadSlot => slot.endsWith('Load');
const loadMount = (slot: LoadSlot): Mount => slot.slice(0, -'Load'.length) as Mount;

export function blankBuild(name: string): DraftBuild {
  const parts = { chassis: null, head: null, rightArm: null, leftArm: null, legs: null, back: null };
  return { name, pilot: null, ...parts, rightHand: null, leftHand: null, loads: {} };
}

export const idIn = (build: DraftBuild, slot: Slot): string | null =>
  isLoadSlot(slot) ? (build.loads[loadMount(slot)] ?? null) : build[slot];

/** B2, C3. What the pack has for a slot. A load is for one weapon, and a Back weapon is for no hand. */
export function itemsFor(pack: Pack, build: DraftBuild, slot: Slot): readonly CatalogueItem[] {
  if (isLoadSlot(slot)) {
    const carried = lookUp(pack, build).gear[loadMount(slot)]?.item.id;
    return pack.loads.filter(({ weapon }) => weapon === carried);
  }
  if (slot === 'rightHand' || slot === 'leftHand') return pack.equipment.filter(({ hands }) => hands > 0);
  const { chassis, heads, arms, legs, backs, pilots } = pack;
  return { chassis, head: heads, rightArm: arms, leftArm: arms, legs, back: backs, pilot: pilots }[slot];
}

/**
 * B4, C3. The build with one slot changed. A two-handed item and anything in the other hand push each other out, and a
 * load goes with its weapon. Nothing else is touched, so a part that the pack lacks stays as it is named.
 */
export function fit(pack: Pack, build: DraftBuild, slot: Slot, id: string | null): DraftBuild {
  const next = { ...build, loads: { ...build.loads } };
  if (isLoadSlot(slot)) {
    if (id === null) delete next.loads[loadMount(slot)];
    else next.loads[loadMount(slot)] = id;
    return next;
  }
  next[slot] = id;
  if (id !== null && (slot === 'rightHand' || slot === 'leftHand')) {
    const other = slot === 'rightHand' ? 'leftHand' : 'rightHand';
    if (pack.equipment.some((item) => item.hands === 2 && (item.id === id || item.id === build[other])))
      next[other] = null;
  }
  for (const mount of MOUNTS) if (next[mount] !== build[mount]) delete next.loads[mount];
  return next;
}
