import { create } from 'zustand';
import { ALL_HEXES, distance, halfTurn, type Hex, hexAt } from '../../../../engine/core/hex';
import { type Side, SIDES } from '../../../../engine/core/sides';
import { boardOf, canStandOn } from '../../../../engine/ironsprue/board/map';
import { type Location, TEAM_SIZE } from '../../../../engine/ironsprue/pack/build';
import { sameContents } from '../../../../saves/sameContents';
import { TWO_PEOPLE } from '../../../../store/match/seats';
import { notify } from '../../../../store/notice';
import { tellWhy } from '../../../../store/tellWhy';
import { record, undoStack } from '../../../../store/undo';
import { resolveRoster } from '../../bench/itemOrigins';
import { loadRosters, useRosters } from '../../bench/rosters';
import { startMatch } from '../../newMatch/start';
import { mapIn } from '../../../../store/packs/mapShelf';
import { onMap } from '../maps/playMap';
import { editedPack } from '../packs';
import { type SandboxPiece, stageOf, type Staging } from './staging';
import { storedStaging, storeStaging } from './storedStagings';

export type Recruit = Pick<SandboxPiece, 'build' | 'kit' | 'roster'>;

const EMPTY: Staging = { map: null, pieces: [], next: 0, round: 1, score: [0, 0], seats: TWO_PEOPLE };
const FIRST_SPOT = hexAt(13, 8);

const canStand = ({ map }: Staging, hex: Hex): boolean => canStandOn(boardOf(mapIn(editedPack(), map)), hex);

/** A newcomer stands near the middle, with a hex clear around it if there is room. */
function withPiece(staging: Staging, side: Side, recruit: Recruit): Staging {
  const { pieces } = staging;
  const spot = side === 0 ? FIRST_SPOT : halfTurn(FIRST_SPOT);
  const ground = ALL_HEXES.filter((hex) => canStand(staging, hex)).sort(
    (a, b) => distance(a, spot) - distance(b, spot),
  );
  const clear = (gap: number): Hex | undefined =>
    ground.find((hex) => pieces.every((piece) => distance(piece.hex, hex) > gap));
  const key = Math.max(-1, ...pieces.map((piece) => piece.key)) + 1;
  return { ...staging, pieces: [...pieces, { ...recruit, key, side, hex: clear(2) ?? clear(0) ?? spot }] };
}

/** One kit against another. */
function duel(from: Staging): Staging {
  return SIDES.reduce((staging, side) => {
    const build = editedPack().kits[side];
    return build ? withPiece(staging, side, { build, kit: side }) : staging;
  }, from);
}

interface Sandbox {
  staging: Staging;
  /** The key of the piece that the sheet shows and a click moves. */
  selected: number;
}

export const useSandbox = create<Sandbox>(() => ({ staging: storedStaging() ?? duel(EMPTY), selected: 0 }));

export const sandboxUndo = undoStack<Staging>();

const current = (): Staging => useSandbox.getState().staging;

/** A mech whose roster is gone stays as it last was. */
function withBenchEdits(staging: Staging): Staging {
  const { rosters } = useRosters.getState();
  const pieces = staging.pieces.map((piece) => {
    const roster = rosters.find(({ storageKey }) => storageKey.key === piece.roster?.key)?.roster;
    const mechs = roster && resolveRoster(editedPack(), roster).mechs;
    return { ...piece, build: mechs?.[piece.roster?.place ?? -1] ?? piece.build };
  });
  return { ...staging, pieces };
}

function stage(wanted: Staging): void {
  const staging = withBenchEdits(wanted);
  storeStaging(staging, current());
  useSandbox.setState({ staging });
}

/** Reads the rosters afresh, and gives each piece its mech as it now is. */
export async function followBench(): Promise<void> {
  await loadRosters();
  if (!sameContents(withBenchEdits(current()), current())) stage(current());
}

/** One step to undo. */
export function restage(change: Partial<Staging>): void {
  const [from, to] = [current(), { ...current(), ...change }];
  if (sameContents(from, to)) return;
  stage(to);
  record(sandboxUndo, { from, to, apply: stage });
}

/** Takes up another tab's staging, and sets this tab's aside. */
export function swapStaging(other: Staging): void {
  const apply = (wanted: Staging): void => {
    storeStaging(current());
    useSandbox.setState({ staging: wanted });
    stage(wanted);
  };
  record(sandboxUndo, { from: current(), to: other, apply });
  apply(other);
}

export const selectPiece = (selected: number): void => useSandbox.setState({ selected });

export const selectedIn = ({ staging: { pieces }, selected }: Sandbox): SandboxPiece | undefined =>
  pieces.find(({ key }) => key === selected) ?? pieces[0];

export function startAgain(): void {
  const { map, seats } = current();
  restage(duel({ ...EMPTY, map, seats }));
  selectPiece(0);
}

export function addPiece(side: Side, recruit: Recruit): void {
  if (current().pieces.filter((piece) => piece.side === side).length >= TEAM_SIZE)
    return notify(`A side has ${TEAM_SIZE} mechs at most.`, 'A1');
  restage(withPiece(current(), side, recruit));
  selectPiece(current().pieces.at(-1)?.key ?? 0);
}

export const changePiece = (key: number, change: Partial<SandboxPiece>): void =>
  restage({ pieces: current().pieces.map((piece) => (piece.key === key ? { ...piece, ...change } : piece)) });

/** Null is whole, and stays whole if the pack gives the part more. */
export function setDurability({ key, durability }: SandboxPiece, part: Location, left: number | null): void {
  const others = Object.entries(durability ?? {}).filter(([each]) => each !== part);
  changePiece(key, { durability: { ...Object.fromEntries(others), ...(left !== null && { [part]: left }) } });
}

export const removePiece = (key: number): void =>
  restage({ pieces: current().pieces.filter((piece) => piece.key !== key) });

/** Swaps a piece with the one before it in the activation order. */
export function actEarlier(place: number): void {
  const { pieces } = current();
  if (place > 0) restage({ pieces: pieces.toSpliced(place - 1, 2, ...pieces.slice(place - 1, place + 1).reverse()) });
}

/** A click on a standing mech selects it, and any other moves the selected one there. */
export function pickInSandbox(hex: Hex): void {
  const there = current().pieces.find((piece) => piece.hex === hex && piece.durability?.core !== 0);
  const selected = selectedIn(useSandbox.getState());
  if (there) selectPiece(there.key);
  else if (!canStand(current(), hex)) notify('A mech cannot stand in a high wall.', 'H2');
  else if (selected) changePiece(selected.key, { hex });
}

export function playOn(): void {
  const [edited, staging] = [editedPack(), current()];
  const { refusal } = stageOf(edited, staging);
  if (refusal) return tellWhy(refusal);
  stage(staging);
  onMap(mapIn(edited, staging.map), (pack) =>
    startMatch(pack, stageOf(pack, staging).command, { seats: staging.seats }),
  );
}
