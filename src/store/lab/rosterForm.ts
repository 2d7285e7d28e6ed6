import type { StoreApi, UseBoundStore } from 'zustand';
import type { BasePack } from '../../saves/packs/values';
import { isPlayable } from '../packs/choosing';
import { type Entry, useEntries } from './entries';
import { type LabParts, systemOf } from './labParts';
import { type PickedPack, useToolPack } from './packs';

/** What is typed into the form of any study of rosters. */
export interface RosterTyped {
  pack: PickedPack;
  bot: string;
  games: string;
  seed: string;
  /** Of the ready-made rosters. */
  level?: number;
}

/** By game. */
export type TypedStore<Typed> = UseBoundStore<StoreApi<Partial<Record<string, Typed>>>>;

export interface RosterForm<Typed extends RosterTyped = RosterTyped> {
  typed: Typed;
  set: (change: Partial<Typed> | Partial<RosterTyped>) => void;
  pack: BasePack;
  choosePack: (pack: BasePack) => void;
  /** Why the pack cannot be played, if it cannot. */
  packFault: string | undefined;
  entries: Entry[];
}

export function useRosterForm<Typed extends RosterTyped>(
  parts: LabParts,
  useTyped: TypedStore<Typed>,
  usual: Typed,
): RosterForm<Typed> {
  const system = systemOf(parts);
  const typed = useTyped((all) => all[system] ?? usual);
  const set: RosterForm<Typed>['set'] = (change) => useTyped.setState({ [system]: { ...typed, ...change } });
  const { pack, pick } = useToolPack(parts.packStore, typed.pack);
  return {
    ...{ typed, set, pack },
    choosePack: (chosen) => set({ pack: pick(chosen) }),
    packFault: isPlayable(parts.packStore, pack)
      ? undefined
      : `${pack.name} is a draft. Mend it in the Workshop, or choose another pack.`,
    entries: useEntries(parts, pack, typed.level),
  };
}
