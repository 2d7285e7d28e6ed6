import { type Dice, seededDice } from '../../../engine/core/dice';
import type { ReadyCrew } from '../../../engine/tandem/pack/crewPlan';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { randomId } from '../../../saves/uniqueId';
import { createBench } from '../../../store/rosters/bench';
import { createSharing } from '../../../store/rosters/sharing';
import { dealCrews } from '../bots/deal';
import { readRosterFile } from '../files/read';
import { type Roster, rosterOf } from '../files/roster';
import { rosterLink, unpackLink } from '../files/rosterLink';
import { ROSTER_MARK } from '../files/rosterMark';
import { shelf } from './rosters';

export const bench = createBench<Roster, object>(shelf, { initial: {} });

/** What a view of one crew is given. */
export interface CrewOnBench {
  pack: Pack;
  level: number;
  crew: ReadyCrew;
}

/** High enough to have additions to try. */
const STARTING_LEVEL = 2;

const freshDice = (): Dice => seededDice(randomId());

export const dealtRoster = (pack: Pack, dice = freshDice()): Roster =>
  rosterOf('My roster', STARTING_LEVEL, dealCrews(pack, STARTING_LEVEL, pack.numbers.duel.crews, dice));

/** Stock mechs with no Orders, at level 0. */
export function stockRoster(pack: Pack): Roster {
  const crews = dealCrews(pack, 0, pack.numbers.duel.crews, freshDice());
  return rosterOf(
    'My roster',
    0,
    crews.map((crew) => ({ ...crew, orders: [] })),
  );
}

/** It is the same at every visit, until it is edited and so stored. */
const starterOf = (pack: Pack) => (): Roster => dealtRoster(pack, seededDice('bench'));

export const openBench = (pack: Pack): Promise<void> => bench.openBench(starterOf(pack));
export const deleteRoster = (pack: Pack): void => bench.deleteRoster(starterOf(pack));

const edit = bench.editRoster;

export const renameRoster = (name: string): void => edit(() => ({ name, run: 'name' }));

/** What a lower level no longer allows stays fitted, as a fault, so that trying a level loses nothing. */
export const setLevel = (level: number): void => edit(() => ({ level }));

/** The keystrokes of a name are one step to undo. */
export function changeCrew(crew: ReadyCrew): void {
  edit(({ crews }, place) => {
    const renamed = (['pilot', 'operator'] as const).find((seat) => crew[seat].name !== crews[place]?.[seat].name);
    return { crews: crews.with(place, crew), run: renamed };
  });
}

export function addCrew(pack: Pack): void {
  edit(({ crews, level }) => ({
    crews: [...crews, ...dealCrews(pack, level, 1, freshDice(), { others: crews })],
    place: crews.length,
  }));
}

export function removeCrew(): void {
  edit(({ crews }, place) =>
    crews.length > 1 ? { crews: crews.toSpliced(place, 1), place: Math.max(0, place - 1) } : {},
  );
}

export const sharing = createSharing(shelf, {
  mark: ROSTER_MARK,
  benchAddress: '#/tandem/bench',
  link: rosterLink,
  unpack: unpackLink,
  read: readRosterFile,
  receive: bench.receiveRoster,
});
