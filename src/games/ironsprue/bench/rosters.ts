import { create } from 'zustand';
import { isFilled } from '../../../engine/ironsprue/build/assemble';
import { rosterFaults } from '../../../engine/ironsprue/build/legality';
import type { Build } from '../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { reasonFor } from '../../../saves/badFile';
import { autosave, type StorageKey, whenSaved } from '../../../store/autosave';
import { deleteFile } from '../../../store/library/deleted';
import { withStorageKeys } from '../../../store/library/shelves';
import { type FileContents, latestFiles, type StoredFile } from '../../../store/storage';
import { readRoster } from '../files/read';
import { type Roster, writeRoster } from '../files/roster';
import { resolveRoster } from './itemOrigins';

export interface StoredRoster {
  storageKey: StorageKey;
  roster: Roster;
}

/** A roster that has passed every rule of building. */
export interface Fieldable {
  name: string;
  mechs: Build[];
}

export function fieldable(pack: Pack, roster: Roster): Fieldable | null {
  const { name, mechs } = resolveRoster(pack, roster);
  return rosterFaults(pack, mechs).length === 0 ? { name, mechs: mechs.filter(isFilled) } : null;
}

interface Rosters {
  rosters: StoredRoster[];
  /** Stored rosters that cannot be read. They stay stored, and can be exported. */
  damaged: (StoredFile & { reason: string })[];
}

export const useRosters = create<Rosters>(() => ({ rosters: [], damaged: [] }));

export const rosterAt = ({ rosters }: Rosters, key: string | null): StoredRoster | undefined =>
  rosters.find(({ storageKey }) => storageKey.key === key);

/** Reads the browser's rosters afresh, since another tab may have changed them. One that it would not store stays. */
export async function loadRosters(): Promise<void> {
  await whenSaved();
  const files = await latestFiles('rosters').catch(() => []);
  const rosters: StoredRoster[] = [];
  const damaged: Rosters['damaged'] = [];
  for (const { storageKey, file } of withStorageKeys('ironsprue', 'rosters', files)) {
    try {
      rosters.push({ storageKey, roster: readRoster(file.text) });
    } catch (error) {
      damaged.push({ ...file, reason: reasonFor(error) });
    }
  }
  useRosters.setState({ rosters, damaged });
}

export const rosterContents = (roster: Roster): FileContents => ({ title: roster.name, text: writeRoster(roster) });

const othersThan = ({ key }: StorageKey): StoredRoster[] =>
  useRosters.getState().rosters.filter(({ storageKey }) => storageKey.key !== key);

export function saveRoster(storageKey: StorageKey, roster: Roster): void {
  useRosters.setState({ rosters: [{ storageKey, roster }, ...othersThan(storageKey)] });
  autosave(storageKey, () => rosterContents(roster));
}

/** Gives its key in Recently deleted. */
export function removeRoster({ storageKey, roster }: StoredRoster): string {
  useRosters.setState({ rosters: othersThan(storageKey) });
  return deleteFile(storageKey, rosterContents(roster));
}
