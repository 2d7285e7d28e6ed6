import { produce } from 'immer';
import { blankBuild } from '../../../engine/ironsprue/build/fitting';
import { type Swap, swapped } from '../../../engine/ironsprue/build/mends';
import { NEEDED_SLOTS, ROSTER_SIZE, type Slot } from '../../../engine/ironsprue/pack/build';
import type { DraftBuild } from '../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { freeName } from '../../../store/freeName';
import { findDuplicate } from '../../../store/library/findDuplicate';
import { createBench } from '../../../store/rosters/bench';
import { goTo } from '../../../store/screen';
import { asReceived, SLOT_LISTS, withRecords } from '../files/customItems';
import { type Roster, rosterOf, writeRoster } from '../files/roster';
import { withFreshIds } from '../files/rosterUnder';
import { useMatchForm } from '../newMatch/matchForm';
import { editedPack } from '../workshop/packs';
import type { Editing, EditorView } from './editing';
import { afterEdit, usesOf, withItemRecords } from './itemOrigins';
import { shelf, type StoredRoster, useRosters } from './rosters';

interface BenchView extends EditorView {
  /** Whether the open roster's custom items are listed in a dialog. */
  itemsShown: boolean;
}

export const bench = createBench<Roster, BenchView>(shelf, {
  initial: { slot: 'chassis', preview: null, itemsShown: false },
  onOpen: { slot: 'chassis' },
  onChange: { preview: null },
});
export const { useBench, benchUndo, openRoster, newRoster, addRoster, replaceRoster } = bench;

/** Goes to New match with the open roster as the first player's. */
export function fieldOpenRoster(): void {
  const key = bench.storedKey();
  if (key === undefined) return;
  useMatchForm.setState(({ rosters }) => ({ rosters: rosters.with(0, key) }));
  goTo('new');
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

export const openBench = (pack: Pack): Promise<void> => bench.openBench(() => kitRoster(pack));
export const deleteRoster = (pack: Pack): void => bench.deleteRoster(() => kitRoster(pack));

function edit(change: (roster: Roster, place: number) => void, run?: string): void {
  const { open } = useBench.getState();
  if (!open) return;
  const changed = produce(open.roster, (draft) => change(draft, open.place));
  if (writeRoster(changed) !== writeRoster(open.roster))
    replaceRoster(afterEdit(editedPack(), open.roster, changed), run);
}

export function selectMech(place: number): void {
  bench.selectPlace(place);
  useBench.setState(({ open, slot }) => ({
    slot: NEEDED_SLOTS.find((needed) => open?.roster.mechs[place]?.[needed] === null) ?? slot,
  }));
}

export const showItems = (itemsShown: boolean): void => useBench.setState({ itemsShown });
export const selectSlot = (slot: Slot): void => useBench.setState({ slot, preview: null });
function previewSwap(preview: Swap | null): void {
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

export const benchEditing: Editing = { view: useBench, selectSlot, previewSwap, makeSwap, restyle, replaceMech };
