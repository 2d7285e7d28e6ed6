import { useShallow } from 'zustand/react/shallow';
import { create } from 'zustand';
import { packFaults } from '../../engine/build/packFaults';
import type { Pack } from '../../engine/pack/pack';
import { standardPack } from '../../saves/standardPack';

/** A designer's pack. It always has the right shape, but it may have faults: it is then a draft. */
export interface KeptPack {
  kept: object;
  pack: Pack;
  past: Pack[];
  future: Pack[];
}

interface PackShelf {
  packs: KeptPack[];
  /** The ID of the pack that the workshop edits and the rest of the app plays by. */
  chosen: string;
}

export const usePackShelf = create<PackShelf>(() => ({ packs: [], chosen: standardPack.id }));

const faults = new WeakMap<Pack, string[]>([[standardPack, []]]);

/** `packFaults`, worked out once for each state of a pack. */
export function faultsOf(pack: Pack): string[] {
  const found = faults.get(pack) ?? packFaults(pack);
  faults.set(pack, found);
  return found;
}

export const isSound = (pack: Pack): boolean => faultsOf(pack).length === 0;

/** The standard pack and every stored sound one. No two have the same ID. */
export const usePacks = (): Pack[] =>
  usePackShelf(useShallow(({ packs }) => [standardPack, ...packs.map(({ pack }) => pack).filter(isSound)]));

export const openIn = ({ packs, chosen }: PackShelf): KeptPack | undefined =>
  packs.find(({ pack }) => pack.id === chosen);

export function keepPack(entry: KeptPack): void {
  usePackShelf.setState(({ packs }) => ({ packs: [entry, ...packs.filter(({ kept }) => kept !== entry.kept)] }));
}
