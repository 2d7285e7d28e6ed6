import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { bookmark } from '../autosave';
import { undelete } from '../library/deleted';
import { findDuplicate } from '../library/findDuplicate';
import { readSetting } from '../settings';
import { endRun, forgetSteps, record, type UndoStack, undoStack } from '../undo';
import { type Named, rosterAt, type RosterShelf, type Stored } from './shelf';

/** A roster with the place that is selected, so that undo shows the mech that it changes. */
export interface Open<R> extends Stored<R> {
  place: number;
}

/** `place` is selected afterwards, and edits of one `run` are undone together. */
type Edit<R> = Partial<R> & { place?: number; run?: string };

/** The roster that is being edited. `V` is whatever else a game's bench shows. */
export interface Bench<R, V> extends RosterShelf<R> {
  useBench: UseBoundStore<StoreApi<V & { open: Open<R> | null }>>;
  benchUndo: UndoStack<Open<R>>;
  /**
   * With no roster stored it opens on `starter`, which is stored at its first edit. A roster that nothing has changed
   * since the bench was left keeps its undo, so a tested edit can be taken back.
   */
  openBench: (starter: () => R) => Promise<void>;
  openRoster: (stored: Stored<R>) => void;
  openStoredRoster: (key: string) => void;
  /** Stores a roster beside the others, and opens it. */
  addRoster: (roster: R) => void;
  deleteRoster: (starter: () => R) => void;
  /** Puts another state of the open roster in its place, as one step to undo. */
  replaceRoster: (roster: R, run?: string, place?: number) => void;
  /** Changes some fields of the open roster, as one step to undo. One that changes nothing is no step. */
  editRoster: (change: (roster: R, place: number) => Edit<R>) => void;
  /** Opens one that has arrived. One that is here already is not stored twice. */
  receiveRoster: (roster: R) => void;
  selectPlace: (place: number) => void;
  /** The open roster's key, for another screen to find it by. It is stored now if it never was. */
  storedKey: () => string | undefined;
}

interface View<V> {
  initial: V;
  /** What is put back when another roster is opened, and whenever the open one or its place changes. */
  onOpen?: Partial<V>;
  onChange?: Partial<V>;
}

export function createBench<R extends Named, V extends object>(shelf: RosterShelf<R>, view: View<V>): Bench<R, V> {
  const { useRosters, newRoster, saveRoster } = shelf;
  const useBench = create<V & { open: Open<R> | null }>(() => ({ ...view.initial, open: null }));
  const benchUndo = undoStack<Open<R>>();
  const put = (open: Open<R>, reset?: Partial<V>): void =>
    useBench.setState((bench) => ({ ...bench, ...view.onChange, ...reset, open }));

  function show({ storageKey, roster }: Stored<R>): void {
    bookmark(storageKey);
    put({ storageKey, roster, place: 0 }, view.onOpen);
  }

  function openRoster(stored: Stored<R>): void {
    forgetSteps(benchUndo);
    show(stored);
  }

  function store(open: Open<R>): void {
    saveRoster(open.storageKey, open.roster);
    if (open.storageKey !== useBench.getState().open?.storageKey) bookmark(open.storageKey);
    put(open);
  }

  function anyRoster(starter: () => R, key: string | null): Stored<R> {
    const stored = useRosters.getState();
    return rosterAt(stored, key) ?? stored.rosters[0] ?? newRoster(starter());
  }

  function selectPlace(place: number): void {
    const { open } = useBench.getState();
    if (open) put({ ...open, place });
    endRun(benchUndo);
  }

  function addRoster(roster: R): void {
    const added = newRoster(roster);
    saveRoster(added.storageKey, added.roster);
    openRoster(added);
  }

  function replaceRoster(roster: R, run?: string, place?: number): void {
    const { open } = useBench.getState();
    if (!open) return;
    const edited = { ...open, roster, place: place ?? open.place };
    store(edited);
    record(benchUndo, { from: open, to: edited, apply: store }, run);
  }

  async function openBench(starter: () => R): Promise<void> {
    await shelf.loadRosters();
    const { open } = useBench.getState();
    const { rosters } = useRosters.getState();
    // The tab has one bookmark, which another game's bench may have moved.
    const marked = rosterAt(useRosters.getState(), readSetting('sessionStorage', 'roster')) ?? open;
    const key = marked?.storageKey.key ?? null;
    const at = rosters.findIndex(
      ({ storageKey }) => storageKey.key === key && storageKey.revision === open?.storageKey.revision,
    );
    if (open?.storageKey.key !== key || at < 0) {
      openRoster(anyRoster(starter, key));
      // An unstored starter follows the pack, and keeps its place, so that two packs can be compared.
      if (open && rosters.length === 0) selectPlace(open.place);
      return;
    }
    useRosters.setState({ rosters: rosters.with(at, { storageKey: open.storageKey, roster: open.roster }) });
    if (marked === open) bookmark(open.storageKey);
    selectPlace(open.place);
  }

  return {
    ...shelf,
    useBench,
    benchUndo,
    openBench,
    openRoster,
    selectPlace,
    openStoredRoster(key) {
      const stored = rosterAt(useRosters.getState(), key);
      if (stored) openRoster(stored);
    },
    addRoster,
    replaceRoster,
    editRoster(change) {
      const { open } = useBench.getState();
      if (!open) return;
      const { place, run, ...fields } = change(open.roster, open.place);
      const changed = { ...open.roster, ...fields };
      if (shelf.rosterContents(changed).text !== shelf.rosterContents(open.roster).text)
        replaceRoster(changed, run, place);
    },
    receiveRoster(roster) {
      const { rosters } = useRosters.getState();
      const twin = findDuplicate(
        roster,
        rosters.map((stored) => stored.roster),
      );
      const same = rosters.find((stored) => stored.roster === twin);
      if (same) openRoster(same);
      else addRoster(roster);
    },
    deleteRoster(starter) {
      const { open } = useBench.getState();
      if (!open) return;
      const key = shelf.removeRoster(open);
      show(anyRoster(starter, null));
      // Once it has come back by another way, its earlier steps would overwrite that copy's later ones.
      const apply = (): void => {
        if (!undelete(key, () => store(open))) forgetSteps(benchUndo);
      };
      record(benchUndo, { from: open, to: open, apply, oneWay: true });
    },
    storedKey() {
      const { open } = useBench.getState();
      if (open?.storageKey.revision === 0) saveRoster(open.storageKey, open.roster);
      return open?.storageKey.key;
    },
  };
}
