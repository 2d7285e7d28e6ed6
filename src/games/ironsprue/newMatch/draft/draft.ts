import { anyOf, type Dice } from '../../../../engine/core/dice';
import { memo } from '../../../../engine/core/memo';
import { opponent, type Side, SIDES } from '../../../../engine/core/sides';
import { rosterFaults } from '../../../../engine/ironsprue/build/legality';
import { ROSTER_SIZE } from '../../../../engine/ironsprue/pack/build';
import type { Build } from '../../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { legalRosters } from '../../../../engine/ironsprue/pack/readyMade';
import { shuffled } from '../../../../sim/choose';
import { freeName } from '../../../../store/freeName';
import { randomRoster } from '../../trials/randomRoster';

/** Two more than are picked, so that the last pick is still a choice. */
const POOL_SIZE = 10;
const PICKS = SIDES.length * ROSTER_SIZE;
const DEALS = 5;

export interface Draft {
  pool: Build[];
  first: Side;
  /** Places in the pool, in the order that they were picked. */
  picks: number[];
}

/** One pick for the first side and then two each, which makes up for going second. */
export const pickerAt = ({ first }: Draft, pick: number): Side => ((pick + 1) % 4 < 2 ? first : opponent(first));

/** Null once both rosters are full. */
export const sideToPick = (draft: Draft): Side | null =>
  draft.picks.length < PICKS ? pickerAt(draft, draft.picks.length) : null;

const placesOf = (draft: Draft, side: Side): number[] =>
  draft.picks.filter((_, pick) => pickerAt(draft, pick) === side);

const buildsAt = ({ pool }: Draft, places: readonly number[]): Build[] => places.flatMap((place) => pool[place] ?? []);

export const rosterOf = (draft: Draft, side: Side): Build[] => buildsAt(draft, placesOf(draft, side));

export const withPick = (draft: Draft, place: number): Draft => ({ ...draft, picks: [...draft.picks, place] });

/** Every way to fill some places up to a roster from those that are free. */
function fillings(held: readonly number[], free: readonly number[]): number[][] {
  if (held.length === ROSTER_SIZE) return [[...held]];
  return free.flatMap((place, at) => fillings([...held, place], free.slice(at + 1)));
}

/** Whether what is left can still make two legal rosters. */
function canFinish(pack: Pack, draft: Draft): boolean {
  const free = draft.pool.flatMap((_, place) => (draft.picks.includes(place) ? [] : place));
  const verdicts = new Map<string, boolean>();
  const isLegal = (places: number[]): boolean =>
    memo(verdicts, places.join(), () => rosterFaults(pack, buildsAt(draft, places)).length === 0);
  const leftBy = (taken: number[]): number[] => free.filter((place) => !taken.includes(place));
  return fillings(placesOf(draft, 0), free).some(
    (own) => isLegal(own) && fillings(placesOf(draft, 1), leftBy(own)).some(isLegal),
  );
}

/** B1, B5. The places that may be picked: those after which both rosters can still be legal. */
export const openPlaces = (pack: Pack, draft: Draft): number[] =>
  sideToPick(draft) === null
    ? []
    : draft.pool.flatMap((_, place) =>
        !draft.picks.includes(place) && canFinish(pack, withPick(draft, place)) ? place : [],
      );

/** The pack's own mechs come before random ones, and a new pilot before one who is in the pool already. */
function dealPool(pack: Pack, dice: Dice): Build[] {
  const ready = [...legalRosters(pack).flatMap(({ mechs }) => mechs), ...pack.kits];
  const named = (build: Build): Build => ({
    ...build,
    name: pack.chassis.find(({ id }) => id === build.chassis)?.name ?? build.name,
  });
  const random = Array.from({ length: DEALS }, () => randomRoster(pack, dice).map(named)).flat();
  const mechs = [...shuffled(ready, dice), ...random];
  const firsts = mechs.filter((mech) => mechs.find(({ pilot }) => pilot === mech.pilot) === mech);
  return [...new Set([...firsts, ...mechs])].slice(0, POOL_SIZE);
}

/** A draft that can be finished. The pack must be sound, so that if no deal will do, two sets of the kits will. */
export function dealDraft(pack: Pack, dice: Dice): Draft {
  const first = anyOf(SIDES, dice);
  const draftOf = (mechs: readonly Build[]): Draft => {
    const pool: Build[] = [];
    for (const mech of mechs)
      pool.push({
        ...mech,
        name: freeName(
          mech.name,
          pool.map(({ name }) => name),
        ),
      });
    return { pool, first, picks: [] };
  };
  for (let deal = 0; deal < DEALS; deal++) {
    const draft = draftOf(dealPool(pack, dice));
    if (canFinish(pack, draft)) return draft;
  }
  return draftOf([...pack.kits, ...pack.kits]);
}
