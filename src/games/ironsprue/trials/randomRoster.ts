import { anyOf, type Dice } from '../../../engine/core/dice';
import { fit, itemsFor } from '../../../engine/ironsprue/build/fitting';
import { buildFaults, rosterFaults } from '../../../engine/ironsprue/build/legality';
import type { Build } from '../../../engine/ironsprue/pack/buildSchema';
import { isFilled } from '../../../engine/ironsprue/build/assemble';
import { MOUNTS, ROSTER_SIZE, SLOTS } from '../../../engine/ironsprue/pack/build';
import type { Equipment, Pilot } from '../../../engine/ironsprue/pack/catalogue';
import type { Pack } from '../../../engine/ironsprue/pack/pack';

const TRIES = 500;

export const oneIn = (chances: number, dice: Dice): boolean => dice.roll(chances, 'choice') === 1;

/** One of the items or, as likely as any one of them, none. */
export const anyOrNone = <T>(items: readonly T[], dice: Dice): T | undefined =>
  items[dice.roll(items.length + 1, 'choice') - 1];

/** Half the time a pilot brings its bond partner, which chance alone would seldom do. */
function randomPilots({ pilots }: Pack, dice: Dice): Pilot[] {
  const chosen: Pilot[] = [];
  while (chosen.length < ROSTER_SIZE) {
    const free = pilots.filter((pilot) => !chosen.includes(pilot));
    const partner = free.find(({ id }) => id === chosen.at(-1)?.bond);
    chosen.push(partner && oneIn(2, dice) ? partner : anyOf(free, dice));
  }
  return chosen;
}

/** What one hand may hold. A `duellist` fills both with melee weapons, so that it has dice to share. */
function handChoices({ equipment }: Pack, duellist: boolean): Equipment[] {
  const blades = equipment.filter(({ kind, hands }) => kind === 'melee' && hands === 1);
  if (duellist && blades.length > 0) return blades;
  return equipment.filter(({ hands }) => hands > 0);
}

function draftBuild(pack: Pack, pilot: Pilot, hands: readonly Equipment[], dice: Dice): Build {
  const back = anyOf(pack.backs, dice);
  const [first, second] = [anyOrNone(hands, dice), anyOrNone(hands, dice)];
  const [right, left] = first?.hands === 2 ? [first] : second?.hands === 2 ? [undefined, second] : [first, second];
  const build: Build = {
    name: `${pilot.name}'s mech`.slice(0, 60),
    pilot: pilot.id,
    chassis: anyOf(pack.chassis, dice).id,
    head: anyOf(pack.heads, dice).id,
    rightArm: anyOf(pack.arms, dice).id,
    leftArm: anyOf(pack.arms, dice).id,
    legs: anyOf(pack.legs, dice).id,
    back: back.id,
    rightHand: right?.id ?? null,
    leftHand: left?.id ?? null,
    loads: {},
  };
  for (const mount of MOUNTS) {
    const weapon = mount === 'back' ? back.weapon : build[mount];
    const loads = pack.loads.filter((each) => each.weapon === weapon);
    const load = anyOrNone(loads, dice);
    if (load) build.loads[mount] = load.id;
  }
  return build;
}

function firstLegal<T>(draft: () => T | undefined, faultsOf: (drafted: T) => readonly unknown[]): T | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    const drafted = draft();
    if (drafted === undefined || faultsOf(drafted).length === 0) return drafted;
  }
  return undefined;
}

/** The kits after many random swaps that each leave them legal, for a pack whose limits chance alone seldom meets. */
function refittedKits(pack: Pack, dice: Dice): Build[] {
  let roster = pack.kits;
  for (let tries = 0; tries < TRIES; tries++) {
    const [build, slot] = [anyOf(roster, dice), anyOf(SLOTS, dice)];
    const refitted = fit(pack, build, slot, anyOrNone(itemsFor(pack, build, slot), dice)?.id ?? null);
    const next = isFilled(refitted) && roster.with(roster.indexOf(build), refitted);
    if (next && rosterFaults(pack, next).length === 0) roster = next;
  }
  return roster;
}

/** A legal roster drawn from the whole catalogue of a sound pack. */
export function randomRoster(pack: Pack, dice: Dice): Build[] {
  const randomBuild = (pilot: Pilot): Build | undefined => {
    const hands = handChoices(pack, oneIn(6, dice));
    return firstLegal(
      () => draftBuild(pack, pilot, hands, dice),
      (build) => buildFaults(pack, build),
    );
  };
  const draftRoster = (): Build[] | undefined => {
    const builds = randomPilots(pack, dice).map(randomBuild);
    return builds.every((build) => build !== undefined) ? builds : undefined;
  };
  return firstLegal(draftRoster, (roster) => rosterFaults(pack, roster)) ?? refittedKits(pack, dice);
}
