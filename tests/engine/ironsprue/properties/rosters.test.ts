import { expect, test } from 'vitest';
import { rosterFaults } from '../../../../src/engine/ironsprue/build/legality';
import { seededDice } from '../../../../src/engine/core/dice';
import { standardPack as pack } from '../../../../src/games/ironsprue/files/standardPack';
import { randomRoster } from '../../../../src/games/ironsprue/trials/randomRoster';

test('B1: random rosters are legal, and draw on every part, weapon, load and pilot', () => {
  const dice = seededDice('rosters');
  const rosters = Array.from({ length: 1000 }, () => randomRoster(pack, dice));
  expect(rosters.flatMap((roster) => rosterFaults(pack, roster))).toEqual([]);

  const builds = rosters.flat();
  const used = {
    chassis: builds.map(({ chassis }) => chassis),
    heads: builds.map(({ head }) => head),
    arms: builds.flatMap(({ rightArm, leftArm }) => [rightArm, leftArm]),
    legs: builds.map(({ legs }) => legs),
    backs: builds.map(({ back }) => back),
    equipment: builds.flatMap((build) => [
      build.rightHand,
      build.leftHand,
      pack.backs.find(({ id }) => id === build.back)?.weapon,
    ]),
    loads: builds.flatMap(({ loads }) => Object.values(loads)),
    pilots: builds.map(({ pilot }) => pilot),
  };
  const unused = Object.entries(used).flatMap(([list, ids]) =>
    pack[list as keyof typeof used].filter(({ id }) => !ids.includes(id)).map(({ id }) => `${list} ${id}`),
  );
  expect(unused).toEqual([]);
});
