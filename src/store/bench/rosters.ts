import { create } from 'zustand';
import { rosterFaults } from '../../engine/build/legality';
import { type Build, isFilled } from '../../engine/pack/build';
import type { Pack } from '../../engine/pack/pack';
import { readRoster } from '../../saves/readFile';
import { type Roster, writeRoster } from '../../saves/roster';
import { autosave, discard, type Keeping, keeping, whenSaved } from '../autosave';
import { reasonFor } from '../files';
import { latestFiles, type Stored } from '../storage';

export interface KeptRoster {
  kept: Keeping;
  roster: Roster;
}

/** A roster that has passed every rule of building. */
export interface Fieldable {
  name: string;
  mechs: Build[];
}

export function fieldable(pack: Pack, { name, mechs }: Roster): Fieldable | null {
  return rosterFaults(pack, mechs).length === 0 ? { name, mechs: mechs.filter(isFilled) } : null;
}

interface Rosters {
  rosters: KeptRoster[];
  /** Stored rosters that cannot be read. They stay stored, and can be exported. */
  damaged: (Stored & { reason: string })[];
  /** The roster that the bench last sent to New match. Any edit forgets it, so an old copy is never fielded. */
  toField: Fieldable | null;
}

export const useRosters = create<Rosters>(() => ({ rosters: [], damaged: [], toField: null }));

/** Reads the browser's rosters afresh, since another tab may have changed them. One that it would not store stays. */
export async function loadRosters(): Promise<void> {
  await whenSaved();
  const files = await latestFiles('rosters').catch(() => []);
  const rosters = useRosters.getState().rosters.filter(({ kept }) => kept.failing);
  const damaged: Rosters['damaged'] = [];
  for (const file of files.filter(({ key }) => !rosters.some(({ kept }) => kept.key === key))) {
    try {
      rosters.push({ kept: keeping('rosters', file.key, file.revision), roster: readRoster(file.text) });
    } catch (error) {
      damaged.push({ ...file, reason: reasonFor(error) });
    }
  }
  useRosters.setState({ rosters, damaged });
}

export function keepRoster(kept: Keeping, roster: Roster): void {
  useRosters.setState(({ rosters }) => ({
    rosters: [{ kept, roster }, ...rosters.filter((other) => other.kept.key !== kept.key)],
    toField: null,
  }));
  autosave(kept, () => ({ title: roster.name, text: writeRoster(roster) }));
}

export function dropRoster(kept: Keeping): void {
  useRosters.setState(({ rosters }) => ({
    rosters: rosters.filter((other) => other.kept.key !== kept.key),
    toField: null,
  }));
  discard(kept);
}
