import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { reasonFor } from '../../saves/badFile';
import { autosave, type StorageKey, storageKeyFor, whenSaved } from '../autosave';
import { freeName } from '../freeName';
import { deleteFile } from '../library/deleted';
import { withStorageKeys } from '../library/shelves';
import { type FileContents, latestFiles, type StoredFile } from '../storage';

export interface Named {
  name: string;
}

export interface Stored<R> {
  storageKey: StorageKey;
  roster: R;
}

interface Rosters<R> {
  rosters: Stored<R>[];
  /** Stored rosters that cannot be read. They stay stored, and can be exported. */
  damaged: (StoredFile & { reason: string })[];
}

/** One game's rosters in the browser's storage. */
export interface RosterShelf<R> {
  useRosters: UseBoundStore<StoreApi<Rosters<R>>>;
  /** Reads them afresh, since another tab may have changed them. One that the browser would not store stays. */
  loadRosters: () => Promise<void>;
  rosterContents: (roster: R) => FileContents;
  /** A roster under a new key and a name of its own, not yet stored. */
  newRoster: (roster: R) => Stored<R>;
  saveRoster: (storageKey: StorageKey, roster: R) => void;
  /** Gives its key in Recently deleted. */
  removeRoster: (stored: Stored<R>) => string;
}

export const rosterAt = <R>({ rosters }: Rosters<R>, key: string | null): Stored<R> | undefined =>
  rosters.find(({ storageKey }) => storageKey.key === key);

/** `read` throws `BadFile`. */
export function createRosterShelf<R extends Named>(
  system: string,
  read: (text: string) => R,
  write: (roster: R) => string,
): RosterShelf<R> {
  const useRosters = create<Rosters<R>>(() => ({ rosters: [], damaged: [] }));
  const rosterContents = (roster: R): FileContents => ({ system, title: roster.name, text: write(roster) });
  const othersThan = ({ key }: StorageKey): Stored<R>[] =>
    useRosters.getState().rosters.filter(({ storageKey }) => storageKey.key !== key);
  return {
    useRosters,
    rosterContents,
    async loadRosters() {
      await whenSaved();
      const files = await latestFiles('rosters').catch(() => []);
      const { rosters, damaged }: Rosters<R> = { rosters: [], damaged: [] };
      for (const { storageKey, file } of withStorageKeys(system, 'rosters', files)) {
        try {
          rosters.push({ storageKey, roster: read(file.text) });
        } catch (error) {
          damaged.push({ ...file, reason: reasonFor(error) });
        }
      }
      useRosters.setState({ rosters, damaged });
    },
    newRoster(roster) {
      const taken = useRosters.getState().rosters.map((other) => other.roster.name);
      return { storageKey: storageKeyFor('rosters'), roster: { ...roster, name: freeName(roster.name, taken) } };
    },
    saveRoster(storageKey, roster) {
      useRosters.setState({ rosters: [{ storageKey, roster }, ...othersThan(storageKey)] });
      autosave(storageKey, () => rosterContents(roster));
    },
    removeRoster({ storageKey, roster }) {
      useRosters.setState({ rosters: othersThan(storageKey) });
      return deleteFile(storageKey, rosterContents(roster));
    },
  };
}
