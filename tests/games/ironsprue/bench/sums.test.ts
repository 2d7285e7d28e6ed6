import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assemble, weightLimit } from '../../../../src/engine/ironsprue/build/assemble';
import { blankBuild } from '../../../../src/engine/ironsprue/build/fitting';
import { buildFaults } from '../../../../src/engine/ironsprue/build/legality';
import { type Sums, sumsOf } from '../../../../src/engine/ironsprue/build/sums';
import { sum } from '../../../../src/engine/core/sum';
import { eDef, evasion, hull, reactorCap, sensors, speed } from '../../../../src/engine/ironsprue/mech/stats';
import { bladesOf, bonusDice } from '../../../../src/engine/ironsprue/melee/pool';
import type { Build } from '../../../../src/engine/ironsprue/pack/buildSchema';
import { MOUNTS } from '../../../../src/engine/ironsprue/pack/build';
import type { Pack } from '../../../../src/engine/ironsprue/pack/pack';
import { samplePack } from '../../../support/samplePack';
import { planOf } from '../../../../src/games/ironsprue/bench/range/trials/drills';
import { SHOOTER, stageLane, TARGET } from '../../../../src/games/ironsprue/bench/range/trials/lane';
import { build, PACK } from '../../../support/pack';
import { anyBuild } from './builds';

const allOf = ({ stats, burdens, sizes }: Sums) => [
  ...stats,
  ...burdens.flatMap(({ weight, limit }) => [weight, limit]),
  sizes,
];

/** Legs and a Back that take away more than any Chassis has. */
const harsh: Pack = {
  ...PACK,
  legs: [...PACK.legs, { ...PACK.legs[0], id: 'stumps', speed: -9 }],
  backs: [...PACK.backs, { ...PACK.backs[0], id: 'drain', reactor: -9 }],
};
/** Without support effects, which the table adds to a roll and the bench does not. */
const standard: Pack = { ...samplePack, backs: samplePack.backs.map((back) => ({ ...back, support: undefined })) };

const POSITION = {
  distance: 2,
  cover: 'none',
  height: 'level',
  locked: false,
  moved: false,
  ability: false,
  targetAbility: false,
} as const;

test.each([
  ['the standard pack', standard],
  ['a pack whose parts can take a stat below 0', harsh],
])("C8: in %s, the bench's sums are the engine's stats, and their terms add up", (_, pack) => {
  fc.assert(
    fc.property(anyBuild(pack), (draft) => {
      const scene = stageLane(pack, { ...POSITION, build: draft as Build, target: pack.kits[0] });
      const [mech, foe] = [scene.state.mechs[SHOOTER], scene.state.mechs[TARGET]];
      const accuracies = MOUNTS.filter((mount) => mech.spec.gear[mount]?.item.kind === 'ranged').map((weapon) => [
        `${mech.spec.gear[weapon].item.name} Accuracy`,
        planOf(scene, { type: 'fire', weapon, ammo: 'standard', target: TARGET }).volleys[0].accuracy,
      ]);
      const sums = sumsOf(pack, draft);
      expect(sums.stats.map(({ name, value }) => [name, value])).toEqual([
        ['Speed', speed(mech, pack.numbers)],
        ['Evasion', evasion(mech)],
        ['Sensors', sensors(mech)],
        ['E-Def', eDef(mech)],
        ['Reactor Cap', reactorCap(mech)],
        ['Hull', hull(mech)],
        ['Melee dice', sum(bladesOf(scene, mech).map(({ dice }) => dice)) + bonusDice(scene, mech, foe)],
        ...accuracies,
      ]);
      const spec = assemble(pack, draft as Build);
      expect(sums.hitTable).toEqual(spec.hitTable);
      expect([sums.burdens[0].weight.value, sums.burdens[0].limit.value]).toEqual([spec.weight, weightLimit(spec)]);
      const passed = sums.burdens.filter(({ weight, limit }) => weight.value > limit.value);
      expect(passed).toHaveLength(buildFaults(pack, draft).length);
      for (const { terms, value } of allOf(sums)) expect(sum(terms.map((term) => term.value))).toBe(value);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each(['pilot', 'chassis', 'head', 'rightArm', 'leftArm', 'legs', 'back', 'rightHand', 'leftHand'])(
  'with a %s that the pack lacks, what it could change is unknown, and never 0',
  (slot) => {
    const sums = sumsOf(PACK, build('W', { [slot]: 'gone' }));
    const { sizes, hitTable } = sums;
    expect(allOf(sums).filter((figure) => figure !== sizes && figure.value !== null)).toEqual([]);
    const sized = ['pilot', 'rightHand', 'leftHand'].includes(slot);
    expect([sizes.value, hitTable?.length]).toEqual(sized ? [20, 20] : [null, undefined]);
  },
);

test('a load that the pack lacks leaves the Weight unknown', () => {
  expect(sumsOf(PACK, build('W', { loads: { rightHand: 'gone' } })).burdens[0].weight.value).toBeNull();
});

test('a mech with nothing fitted has no stats, and gains them with its Chassis', () => {
  const values = (draft) => sumsOf(PACK, draft).stats.map(({ value }) => value);
  expect(values(blankBuild('New'))).toEqual(new Array(7).fill(null));
  expect(values({ ...blankBuild('New'), chassis: 'medium' })).toEqual([5, 10, 8, 10, 6, 20, 2]);
});
