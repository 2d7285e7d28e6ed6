import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { lookUp } from '../../../../src/engine/ironsprue/build/assemble';
import { buildFaults, rosterFaults, teamWeight, TRIOS } from '../../../../src/engine/ironsprue/build/legality';
import type { Build } from '../../../../src/engine/ironsprue/pack/buildSchema';
import type { Pack } from '../../../../src/engine/ironsprue/pack/pack';
import { buildOf, catalogueOf } from '../../../../src/games/ironsprue/trials/catalogue';
import { lightestUnder } from '../../../../src/games/ironsprue/trials/lightest';
import { randomRoster } from '../../../../src/games/ironsprue/trials/randomRoster';
import { shuffled } from '../../../../src/sim/choose';
import { optionsOf } from '../../../../src/sim/search/catalogue';
import { samplePack } from '../../../support/samplePack';

function drawn(pack: Pack, count: number): Build[][] {
  const dice = seededDice('even');
  return Array.from({ length: count }, () => randomRoster(pack, dice));
}

/** The commonest item's count over the rarest's. */
function unevenness(items: { id: string }[], ids: (string | null)[]): number {
  const counts = items.map((item) => ids.filter((id) => id === item.id).length);
  return Math.max(...counts) / Math.min(...counts);
}

test('a Cannon is as common as a Knife, and no part is much more than twice as common as another', () => {
  const builds = drawn(samplePack, 1000).flat();
  const of = (...slots: Exclude<keyof Build, 'loads' | 'paint' | 'emblem'>[]) =>
    builds.flatMap((build) => slots.map((slot) => build[slot]));
  const { equipment, pilots, chassis, heads, arms, legs, backs } = samplePack;
  expect(
    unevenness(
      equipment.filter(({ hands }) => hands > 0),
      of('rightHand', 'leftHand'),
    ),
  ).toBeLessThan(1.35);
  expect(unevenness(pilots, of('pilot'))).toBeLessThan(1.35);
  const parts = [
    unevenness(chassis, of('chassis')),
    unevenness(heads, of('head')),
    unevenness(legs, of('legs')),
    unevenness(backs, of('back')),
    unevenness(arms, of('rightArm', 'leftArm')),
  ];
  expect(Math.max(...parts)).toBeLessThan(2.2);
});

test('under a Team Cap that only the lightest mechs meet, rosters are legal and still differ', () => {
  const teamCap = 3 * lightestUnder(samplePack)({}) + 2;
  const pack = { ...samplePack, numbers: { ...samplePack.numbers, game: { ...samplePack.numbers.game, teamCap } } };
  const rosters = drawn(pack, 50);
  expect(rosters.flatMap((roster) => rosterFaults(pack, roster))).toEqual([]);
  expect(Math.min(...TRIOS.map((team) => teamWeight(pack, rosters[0], team)))).toBeLessThanOrEqual(teamCap);
  expect(new Set(rosters.map((roster) => JSON.stringify(roster))).size).toBe(50);
});

test('B2–B4: the lightest mech with some choices is the lightest that the bench would pass', () => {
  const [lightest, { slots }, dice] = [lightestUnder(samplePack), catalogueOf(samplePack), seededDice('exact')];
  const parts = slots.filter(({ follows }) => !follows);
  const weights = Array.from({ length: 300 }, (_, at) => {
    const [whole] = catalogueOf(samplePack).unitsOf({ mechs: randomRoster(samplePack, dice) } as any);
    const [changed, first, second] = shuffled(at % 2 ? parts : slots, dice);
    const unit = { ...whole, [changed.key]: shuffled(optionsOf(changed), dice)[0] };
    const open = [first, second].filter(({ mayBeEmpty, key }) => !mayBeEmpty && key !== 'back');
    const finished = open.reduce(
      (units, slot) => units.flatMap((each) => optionsOf(slot).map((id) => ({ ...each, [slot.key]: id }))),
      [unit],
    );
    const legal = finished
      .map((each) => buildOf(samplePack, each))
      .filter((build) => buildFaults(samplePack, build).length === 0);
    const expected = Math.min(...legal.map((build) => lookUp(samplePack, build).weight));
    expect(lightest({ ...unit, ...Object.fromEntries(open.map(({ key }) => [key, undefined])) })).toBe(expected);
    return expected;
  });
  expect(weights).toContain(Infinity);
  expect(Math.min(...weights)).toBeLessThan(Infinity);
});
