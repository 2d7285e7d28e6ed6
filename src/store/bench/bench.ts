import { produce } from 'immer';
import { create } from 'zustand';
import { blankBuild } from '../../engine/build/fitting';
import { type Swap, swapped } from '../../engine/build/mends';
import { type DraftBuild, NEEDED_SLOTS, ROSTER_SIZE, type Slot } from '../../engine/pack/build';
import type { Pack } from '../../engine/pack/pack';
import { type Roster, rosterOf, writeRoster } from '../../saves/roster';
import { bookmark, keeping } from '../autosave';
import { freeName, stemOf } from '../freeName';
import { recall } from '../storage';
import { dropRoster, keepRoster, type KeptRoster, loadRosters, useRosters } from './rosters';

/** What undo goes back to. A deleted roster is one of these too, so undo brings it back. */
interface Moment extends KeptRoster {
  place: number;
}

interface Bench {
  open: Moment | null;
  slot: Slot;
  /** The swap under the pointer. */
  preview: Swap | null;
  past: Moment[];
  future: Moment[];
  /** What was last typed into, so that a run of keystrokes is one step to undo. */
  typing: string | null;
}

export const useBench = create<Bench>(() => ({
  open: null,
  slot: 'chassis',
  preview: null,
  past: [],
  future: [],
  typing: null,
}));

export function openRoster({ kept, roster }: KeptRoster): void {
  bookmark(kept);
  useBench.setState({
    open: { kept, roster, place: 0 },
    slot: 'chassis',
    preview: null,
    past: [],
    future: [],
    typing: null,
  });
}

/** Stores a roster beside the others, under a name of its own, and opens it. */
export function addRoster(roster: Roster): void {
  const taken = useRosters.getState().rosters.map((other) => other.roster.name);
  const added = { kept: keeping('rosters'), roster: { ...roster, name: freeName(roster.name, taken) } };
  keepRoster(added.kept, added.roster);
  openRoster(added);
}

/** One that is here already is opened, and not stored twice, even if its name had to take a number. */
export function receiveRoster(roster: Roster): void {
  const unnumbered = (one: Roster): string => writeRoster({ ...one, name: `${stemOf(one.name)} 1` });
  const alike = useRosters.getState().rosters.filter((other) => unnumbered(other.roster) === unnumbered(roster));
  const same = alike.find((other) => other.roster.name === roster.name) ?? alike[0];
  if (same) openRoster(same);
  else addRoster(roster);
}

export const kitRoster = (pack: Pack): Roster => rosterOf('My roster', pack.kits);
export const blankRoster = (): Roster =>
  rosterOf(
    'My roster',
    Array.from({ length: ROSTER_SIZE }, (_, place) => blankBuild(`Mech ${place + 1}`)),
  );

/** With no roster stored, the bench opens on the kits, and stores them at the first edit. */
function openAny(pack: Pack, key: string | null): void {
  const { rosters } = useRosters.getState();
  openRoster(
    rosters.find(({ kept }) => kept.key === key) ?? rosters[0] ?? { kept: keeping('rosters'), roster: kitRoster(pack) },
  );
}

/** A roster that nothing has changed since the bench was left keeps its undo, so a tested edit can be taken back. */
export async function openBench(pack: Pack): Promise<void> {
  await loadRosters();
  const key = recall('sessionStorage', 'roster');
  const { open } = useBench.getState();
  const { rosters } = useRosters.getState();
  const at = rosters.findIndex(({ kept }) => kept.key === key && kept.revision === open?.kept.revision);
  if (open?.kept.key !== key || at < 0) {
    openAny(pack, key);
    // The unstored kits follow the pack, and the same one stays on the bench, so that two packs can be compared.
    if (open && rosters.length === 0) selectMech(open.place);
    return;
  }
  useRosters.setState({ rosters: rosters.with(at, { kept: open.kept, roster: open.roster }) });
  useBench.setState({ preview: null, typing: null });
}

export function deleteRoster(pack: Pack): void {
  const { open, past } = useBench.getState();
  if (!open) return;
  dropRoster(open.kept);
  openAny(pack, null);
  useBench.setState({ past: [...past, open] });
}

function edit(change: (roster: Roster, place: number) => void, typing: string | null = null): void {
  const { open, past, typing: before } = useBench.getState();
  if (!open) return;
  const roster = produce(open.roster, (draft) => change(draft, open.place));
  if (writeRoster(roster) === writeRoster(open.roster)) return;
  keepRoster(open.kept, roster);
  useBench.setState({
    open: { ...open, roster },
    past: typing !== null && typing === before ? past : [...past, open],
    future: [],
    preview: null,
    typing,
  });
}

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  const bench = useBench.getState();
  const moment = bench[from].at(-1);
  if (!moment || !bench.open) return;
  keepRoster(moment.kept, moment.roster);
  bookmark(moment.kept);
  const back = moment.kept === bench.open.kept ? [...bench[to], { ...bench.open, place: moment.place }] : [];
  useBench.setState({ open: moment, [from]: bench[from].slice(0, -1), [to]: back, preview: null, typing: null });
}

export const undoEdit = (): void => travel('past', 'future');
export const redoEdit = (): void => travel('future', 'past');

export function selectMech(place: number): void {
  useBench.setState(({ open, slot }) => ({
    open: open && { ...open, place },
    slot: NEEDED_SLOTS.find((needed) => open?.roster.mechs[place]?.[needed] === null) ?? slot,
    preview: null,
    typing: null,
  }));
}

export const selectSlot = (slot: Slot): void => useBench.setState({ slot, preview: null });
export function previewSwap(preview: Swap | null): void {
  if (useBench.getState().preview !== preview) useBench.setState({ preview });
}

/** Filling an empty slot moves on to the next one, so a mech goes together in a row of clicks. */
export function makeSwap(pack: Pack, swap: Swap): void {
  const before = useBench.getState().open?.roster.mechs;
  if (!before) return;
  const mechs = swapped(pack, before, swap);
  edit((roster) => void (roster.mechs = mechs));
  if (NEEDED_SLOTS.some((slot) => slot === swap.slot && before[swap.place]?.[slot] === null)) {
    selectSlot(NEEDED_SLOTS.find((slot) => mechs[swap.place]?.[slot] === null) ?? 'rightHand');
  }
}

export const renameRoster = (name: string): void => edit((roster) => void (roster.name = name), 'roster');

/** Changes the open mech's name or looks. */
export function restyle(
  change: Partial<Pick<DraftBuild, 'name' | 'paint' | 'emblem'>>,
  typing: string | null = null,
): void {
  edit((roster, place) => void Object.assign(roster.mechs[place] ?? {}, change), typing);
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
