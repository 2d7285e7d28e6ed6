import { present } from '../../../engine/core/inconsistency';
import { memoByIdentity } from '../../../engine/core/memo';
import { sum } from '../../../engine/core/sum';
import { idIn } from '../../../engine/ironsprue/build/fitting';
import { LOAD_NAMES } from '../../../engine/ironsprue/model/names';
import { MOUNTS, NEEDED_SLOTS, ROSTER_SIZE, SLOTS, TEAM_SIZE } from '../../../engine/ironsprue/pack/build';
import type { Build } from '../../../engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { recordOf } from '../../../sim/arithmetic';
import type { Catalogue, Slot, Unit } from '../../../sim/search/catalogue';
import { type Subject, subjectsOf } from '../../../sim/standings';
import { withRecords } from '../files/customItems';
import { type Roster, rosterOf } from '../files/roster';
import { lightestUnder } from './lightest';

const LONGEST_NAME = 60;

function slotsOf(pack: Pack): Slot[] {
  const part = (key: string, kind: string, items: readonly Subject[]): Slot => ({
    ...{ key, kind, items: subjectsOf(items) },
    mayBeEmpty: false,
  });
  const hand = (key: string): Slot => ({
    ...part(
      key,
      'Hands',
      pack.equipment.filter(({ hands }) => hands > 0),
    ),
    ...{ mayBeEmpty: true, leads: true },
  });
  const loads = pack.loads.flatMap(({ id, kind, weapon }) =>
    pack.equipment.flatMap((item) => (item.id === weapon ? { id, name: `${LOAD_NAMES[kind]} ${item.name}` } : [])),
  );
  return [
    part('pilot', 'Pilot', pack.pilots),
    part('chassis', 'Chassis', pack.chassis),
    part('head', 'Head', pack.heads),
    part('rightArm', 'Arms', pack.arms),
    part('leftArm', 'Arms', pack.arms),
    part('legs', 'Legs', pack.legs),
    part('back', 'Back', pack.backs),
    hand('rightHand'),
    hand('leftHand'),
    ...MOUNTS.map((mount) => ({ ...part(`${mount}Load`, 'Loads', loads), mayBeEmpty: true, follows: mount })),
  ];
}

export function buildOf(pack: Pack, unit: Unit): Build {
  const pilot = present(
    pack.pilots.find(({ id }) => id === unit.pilot),
    'pilot',
  );
  const build: Build = {
    name: `${pilot.name}'s mech`.slice(0, LONGEST_NAME),
    ...recordOf(NEEDED_SLOTS, (slot) => present(unit[slot], slot)),
    rightHand: unit.rightHand ?? null,
    leftHand: unit.leftHand ?? null,
    loads: {},
  };
  for (const mount of MOUNTS) {
    const load = unit[`${mount}Load`];
    if (load) build.loads[mount] = load;
  }
  return build;
}

export const catalogueOf = memoByIdentity((pack: Pack): Catalogue<Roster> => {
  const lightest = lightestUnder(pack);
  const [finishedWeight, leastOfAll] = [memoByIdentity(lightest), lightest({})];
  return {
    size: ROSTER_SIZE,
    slots: slotsOf(pack),
    /** B1, B5. The mechs that are still to come are taken to be as light as a mech can be. */
    canFinish(unit, others) {
      if (others.some(({ pilot }) => pilot === unit.pilot)) return false;
      const weight = lightest(unit);
      if (weight === Infinity) return false;
      const toCome = new Array<number>(ROSTER_SIZE - 1 - others.length).fill(leastOfAll);
      const weights = [weight, ...others.map(finishedWeight), ...toCome].sort((a, b) => a - b);
      return sum(weights.slice(0, TEAM_SIZE)) <= pack.numbers.game.teamCap;
    },
    rosterOf: (name, units) =>
      withRecords(
        pack,
        rosterOf(
          name,
          units.map((unit) => buildOf(pack, unit)),
        ),
      ),
    unitsOf: ({ mechs }) => mechs.map((mech) => recordOf(SLOTS, (slot) => idIn(mech, slot))),
  };
});
