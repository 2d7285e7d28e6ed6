import { useEffect, useMemo } from 'react';
import type { BasePack } from '../../saves/packs/values';
import type { AnyRoster } from '../../sim/studies/duels';
import { namedApart } from '../../sim/studies/tournament/question';
import { isPlayable } from '../packs/choosing';
import type { LabParts } from './labParts';

/** A roster that a study could field. */
export interface Entry {
  /** It outlasts an edit of the roster, and a reload. */
  key: string;
  roster: AnyRoster;
  readyMade: boolean;
  /** How a ready-made one wins. */
  plan?: string;
  /** Why it may not be fielded under the pack. */
  fault: string | undefined;
}

/** The pack's ready-made rosters, and then those on the bench by name. A draft pack has none to offer. */
export function useEntries({ duels, shelf, packStore }: LabParts, pack: BasePack, level?: number): Entry[] {
  const { useRosters, loadRosters } = shelf;
  const { rosters } = useRosters();
  useEffect(() => void loadRosters(), [loadRosters]);
  return useMemo(() => {
    if (!isPlayable(packStore, pack)) return [];
    const entryOf = (key: string, roster: AnyRoster, readyMade: boolean): Entry => ({
      ...{ key, roster, readyMade },
      fault: duels.rosterFaults(pack, roster)[0],
    });
    const plans = duels.plans?.(pack);
    return [
      ...duels
        .readyMade(pack, level)
        .map((roster, at) => ({ ...entryOf(`ready-made ${at}`, roster, true), plan: plans?.[at] })),
      ...rosters
        .toSorted(
          (a, b) => a.roster.name.localeCompare(b.roster.name) || a.storageKey.key.localeCompare(b.storageKey.key),
        )
        .map(({ storageKey, roster }) => entryOf(storageKey.key, roster, false)),
    ];
  }, [duels, packStore, pack, level, rosters]);
}

/** Their rosters, of which no two have one name. */
export const namedEntries = (entries: readonly Entry[]): AnyRoster[] =>
  namedApart(
    entries.map(({ roster }) => roster),
    entries.map(({ readyMade }) => (readyMade ? 'ready-made' : 'yours')),
  );
