import { produce } from 'immer';
import { create } from 'zustand';
import { blankBuild } from '../../../engine/ironsprue/build/fitting';
import { type Swap, swapped } from '../../../engine/ironsprue/build/mends';
import { NEEDED_SLOTS, ROSTER_SIZE, type Slot } from '../../../engine/ironsprue/pack/build';
import type { DraftBuild } from '../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { bookmark, storageKeyFor } from '../../../store/autosave';
import { freeName } from '../../../store/freeName';
import { undelete } from '../../../store/library/deleted';
import { findDuplicate } from '../../../store/library/findDuplicate';
import { goTo } from '../../../store/screen';
import { readSetting } from '../../../store/settings';
import { endRun, forgetSteps, record, undoStack } from '../../../store/undo';
import { asReceived, SLOT_LISTS, withRecords } from '../files/customItems';
import { type Roster, rosterOf, writeRoster } from '../files/roster';
import { withFreshIds } from '../files/rosterUnder';
import { useMatchForm } from '../newMatch/matchForm';
import { editedPack } from '../workshop/packs';
import { afterEdit, usesOf, withItemRecords } from './itemOrigins';
import { loadRosters, removeRoster, rosterAt, saveRoster, type StoredRoster, useRosters } from './rosters';

/** A roster with the mech that is selected, so that undo shows the mech that it changes. */
interface OpenRoster extends StoredRoster {
  place: number;
}

interface Bench {
  open: OpenRoster | null;
  slot: Slot;
  /** The swap under the pointer. */
  preview: Swap | null;
  /** Whether the open roster's custom items are listed in a dialog. */
  itemsShown: boolean;
}

/** What a view of one mech is given: the roster's builds under a pack, and that mech with its place among them. */
export interface MechAtPlace {
  pack: Pack;
  mechs: readonly DraftBuild[];
  place: number;
  build: DraftBuild;
}

export const useBench = create<Bench>(() => ({ open: null, slot: 'chassis', preview: null, itemsShown: false }));

export const benchUndo = undoStack<OpenRoster>();

function show({ storageKey, roster }: StoredRoster): void {
  bookmark(storageKey);
  useBench.setState({ open: { storageKey, roster, place: 0 }, slot: 'chassis', preview: null });
}

export function openRoster(roster: StoredRoster): void {
  forgetSteps(benchUndo);
  show(roster);
}

export function openStoredRoster(key: string): void {
  const stored = rosterAt(useRosters.getState(), key);
  if (stored) openRoster(stored);
}

/** Goes to New match with the open roster as the first player's. */
export function fieldOpenRoster(): void {
  const { open } = useBench.getState();
  if (!open) return;
  if (open.storageKey.revision === 0) saveRoster(open.storageKey, open.roster);
  useMatchForm.setState(({ rosters }) => ({ rosters: rosters.with(0, open.storageKey.key) }));
  goTo('new');
}

/** A roster under a new key and a name of its own, not yet stored. */
export function newRoster(roster: Roster): StoredRoster {
  const taken = useRosters.getState().rosters.map((other) => other.roster.name);
  return { storageKey: storageKeyFor('rosters'), roster: { ...roster, name: freeName(roster.name, taken) } };
}

/** Stores a roster beside the others, and opens it. */
export function addRoster(roster: Roster): void {
  const added = newRoster(roster);
  saveRoster(added.storageKey, added.roster);
  openRoster(added);
}

/** One that is here already is opened, and not stored twice, even if its name had to take a number. */
export function receiveRoster(roster: Roster): void {
  const { rosters } = useRosters.getState();
  const received = asReceived(roster);
  const repeated = (file: Roster, here: Roster[]): StoredRoster | undefined => {
    const twin = findDuplicate(file, here);
    return twin && rosters[here.indexOf(twin)];
  };
  const stored = rosters.map((other) => other.roster);
  const asShared = stored.map((other) => withItemRecords(editedPack(), other));
  const same = repeated(roster, stored) ?? repeated(received, stored) ?? repeated(roster, asShared);
  if (same) openRoster(same);
  else addRoster(received);
}

export const kitRoster = (pack: Pack): Roster => withRecords(pack, rosterOf('My roster', pack.kits));
export const blankRoster = (): Roster =>
  rosterOf(
    'My roster',
    Array.from({ length: ROSTER_SIZE }, (_, place) => blankBuild(`Mech ${place + 1}`)),
  );

/** With no roster stored, the bench opens on the kits, and stores them at the first edit. */
function anyRoster(pack: Pack, key: string | null): StoredRoster {
  const stored = useRosters.getState();
  return rosterAt(stored, key) ?? stored.rosters[0] ?? newRoster(kitRoster(pack));
}

/** A roster that nothing has changed since the bench was left keeps its undo, so a tested edit can be taken back. */
export async function openBench(pack: Pack): Promise<void> {
  await loadRosters();
  const key = readSetting('sessionStorage', 'roster');
  const { open } = useBench.getState();
  const { rosters } = useRosters.getState();
  const at = rosters.findIndex(
    ({ storageKey }) => storageKey.key === key && storageKey.revision === open?.storageKey.revision,
  );
  if (open?.storageKey.key !== key || at < 0) {
    openRoster(anyRoster(pack, key));
    // The unstored kits follow the pack, and the same one stays on the bench, so that two packs can be compared.
    if (open && rosters.length === 0) selectMech(open.place);
    return;
  }
  useRosters.setState({ rosters: rosters.with(at, { storageKey: open.storageKey, roster: open.roster }) });
  useBench.setState({ preview: null });
  endRun(benchUndo);
}

function store(open: OpenRoster): void {
  saveRoster(open.storageKey, open.roster);
  if (open.storageKey !== useBench.getState().open?.storageKey) bookmark(open.storageKey);
  useBench.setState({ open, preview: null });
}

export function deleteRoster(pack: Pack): void {
  const { open } = useBench.getState();
  if (!open) return;
  const key = removeRoster(open);
  show(anyRoster(pack, null));
  // Once it has come back by another way, its earlier steps would overwrite that copy's later ones.
  const apply = (): void => {
    if (!undelete(key, () => store(open))) forgetSteps(benchUndo);
  };
  record(benchUndo, { from: open, to: open, apply, oneWay: true });
}

function edit(change: (roster: Roster, place: number) => void, run?: string): void {
  const { open } = useBench.getState();
  if (!open) return;
  const changed = produce(open.roster, (draft) => change(draft, open.place));
  if (writeRoster(changed) !== writeRoster(open.roster))
    replaceRoster(afterEdit(editedPack(), open.roster, changed), run);
}

/** Puts another state of the open roster in its place, as one step to undo. */
export function replaceRoster(roster: Roster, run?: string): void {
  const { open } = useBench.getState();
  if (!open) return;
  const edited = { ...open, roster };
  store(edited);
  record(benchUndo, { from: open, to: edited, apply: store }, run);
}

export function selectMech(place: number): void {
  useBench.setState(({ open, slot }) => ({
    open: open && { ...open, place },
    slot: NEEDED_SLOTS.find((needed) => open?.roster.mechs[place]?.[needed] === null) ?? slot,
    preview: null,
  }));
  endRun(benchUndo);
}

export const showItems = (itemsShown: boolean): void => useBench.setState({ itemsShown });
export const selectSlot = (slot: Slot): void => useBench.setState({ slot, preview: null });
export function previewSwap(preview: Swap | null): void {
  if (useBench.getState().preview !== preview) useBench.setState({ preview });
}

/** Filling an empty slot moves on to the next one, so a mech goes together in a row of clicks. */
export function makeSwap(pack: Pack, swap: Swap): void {
  const open = useBench.getState().open?.roster;
  if (!open) return;
  // Another pack's item of the same ID stays what it was.
  const namesake = usesOf(pack, open).find(
    ({ list, id, standing }) => standing === 'other' && list === SLOT_LISTS[swap.slot] && id === swap.item?.id,
  );
  if (namesake) replaceRoster(withFreshIds(open, [namesake]), 'namesake');
  const before = useBench.getState().open?.roster.mechs ?? open.mechs;
  const mechs = swapped(pack, before, swap);
  edit((roster) => void (roster.mechs = mechs), namesake && 'namesake');
  if (NEEDED_SLOTS.some((slot) => slot === swap.slot && before[swap.place]?.[slot] === null)) {
    selectSlot(NEEDED_SLOTS.find((slot) => mechs[swap.place]?.[slot] === null) ?? 'rightHand');
  }
}

export const renameRoster = (name: string): void => edit((roster) => void (roster.name = name), 'roster');

/** Changes the open mech's name or looks. */
export function restyle(change: Partial<Pick<DraftBuild, 'name' | 'paint' | 'emblem'>>, run?: string): void {
  edit((roster, place) => void Object.assign(roster.mechs[place] ?? {}, change), run);
}

/** Puts a whole build in one place of the roster: a kit, a copy of another, or nothing at all. */
export function replaceMech(place: number, build: DraftBuild): void {
  selectMech(place);
  edit(({ mechs }) => {
    const taken = mechs.filter((_, other) => other !== place).map(({ name }) => name);
    mechs[place] = { ...build, name: freeName(build.name, taken) };
  });
  selectMech(place);
}
