import { expect, test } from 'vitest';
import { oddsByDistance, type Stance } from '../../../../src/engine/tandem/odds/range';
import { crewSpec } from '../../../../src/engine/tandem/unit/specs';
import { tandemSamplePack as pack } from '../../../support/tandemSamplePack';

const specOf = (chassis: string, level = 0) =>
  crewSpec(pack, { chassis, additions: [], custom: null }, { prowess: 10, precision: 12 }, level);

function oddsOf(weapon: string, attacker: string, target: string, stance?: Stance, level = 0) {
  return oddsByDistance(pack, specOf(attacker, level), specOf(target), stance).find((each) => each.weapon.id === weapon)
    .odds;
}
const needed = (odds: { directHit: number }[]) => odds.map(({ directHit }) => Math.round(directHit * 20));

test('T13: each square past its Range costs a ranged weapon 1, as far as twice its Range', () => {
  expect(needed(oddsOf('plasma-cannon', 'cheetah', 'cheetah'))).toEqual([12, 12, 12, 12, 12, 12, 11, 10, 9, 8, 7, 6]);
  expect(needed(oddsOf('punch', 'cheetah', 'cheetah'))).toEqual([10]);
});

test('T12, T14, T17: Aim and a prone target help, and cover hinders all but an adjacent attacker', () => {
  expect(needed(oddsOf('beam-sword', 'bear', 'cheetah', { aiming: true, prone: true }))).toEqual([14]);
  expect(needed(oddsOf('precision-laser', 'bear', 'cheetah', { inCover: true })).slice(0, 3)).toEqual([12, 10, 10]);
});

test('T21, T22: a trait counts only for a chassis that has it', () => {
  const sword = (attacker: string, target: string, stance?: Stance) =>
    oddsOf('beam-sword', attacker, target, stance)[0];
  expect(sword('bear', 'cheetah', { charging: true, camouflaged: true }).meanDamage).toBeCloseTo(0.5 * 5.5 + 0.5 * 2);
  expect(sword('cheetah', 'cheetah', { charging: true }).meanDamage).toBeCloseTo(0.5 * 9.5 + 0.5 * 2);
  expect(sword('bear', 'bear').meanDamage).toBeCloseTo(0.5 * 5 + 0.5 * 2);
  expect(sword('bear', 'chameleon', { camouflaged: true }).miss).toBe(0.25);
  expect(sword('bear', 'chameleon').kill).toBeCloseTo(0.5 / 6);
});

test('T28, T29: the templates of the crew are counted', () => {
  const [sword] = oddsOf('beam-sword', 'bear', 'cheetah', {}, 2);
  expect(sword.meanDamage).toBeCloseTo((5 / 6) * (0.6 * 3.5 + 2 + 2 + 1));
});
