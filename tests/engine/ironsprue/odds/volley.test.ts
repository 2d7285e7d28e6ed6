import { describe, expect, test } from 'vitest';
import { diceSum } from '../../../../src/engine/core/dice';
import { sum } from '../../../../src/engine/core/sum';
import type { AttackFrame } from '../../../../src/engine/ironsprue/model/state';
import type { VolleyOrder } from '../../../../src/engine/ironsprue/model/terms';
import { patientOdds, promptOdds } from '../../../../src/engine/ironsprue/odds/attackOdds';
import { contingencies } from '../../../../src/engine/ironsprue/odds/aftermath';
import { hitOdds } from '../../../../src/engine/ironsprue/odds/hitOdds';
import { exactOdds } from '../../../../src/engine/ironsprue/odds/exact';
import type { MechOdds } from '../../../../src/engine/ironsprue/odds/figures';
import { sampledOdds } from '../../../../src/engine/ironsprue/odds/sampled';
import { planAttack, type Volley } from '../../../../src/engine/ironsprue/shot/plan';
import { type Setup, skirmish } from '../../../support/skirmish';
import { enumeratedOdds } from './enumerate';

const [B, C] = [3, 4];

/** R's attack, planned by the rules, with each volley's shots and dice then cut down to a size that can be counted. */
function attackBy(
  layout: string,
  setup: Setup,
  volleys: (Partial<Volley> & { dice?: string })[],
  defences: AttackFrame['defences'] = [],
) {
  const { game, R } = skirmish(layout, { ...setup, R: { leftHand: 'pistol', ...setup.R } });
  const scene = { pack: game.pack, state: game.state };
  const orders = volleys.map(({ target = B, part }, index): VolleyOrder => {
    return { weapon: index === 0 ? 'rightHand' : 'leftHand', ammo: 'standard', target, part };
  });
  const kind = volleys.length > 1 ? 'barrage' : volleys[0].part ? 'aimedShot' : 'fire';
  const attack = planAttack(scene, R.now, kind, orders, defences);
  attack.volleys = attack.volleys.map((planned, index) => {
    const { dice = '1d2+1', ...numbers } = volleys[index];
    return { ...planned, shots: 2, damage: diceSum(dice), ...numbers };
  });
  return { scene, attack };
}

const NO_LIMBS = { head: 0, leftArm: 0, rightArm: 0, back: 0 };
const SHIELD = { leftHand: 'shield', left: { ...NO_LIMBS, leftArm: 2, core: 4 } };

const FRAIL = { ...NO_LIMBS, legs: 0, core: 3 };
const HAZE = { when: { kind: 'always' }, effect: { kind: 'defenceDice', amount: 2 }, radius: 2 } as const;
const PLATING = { kind: 'armor', amount: 4 } as const;
const ONE = { shots: 1 };

/** Barrages whose second volley turns on what the first does. */
const AFTERMATHS = {
  'E5: the first volley may break the Back that hides its target': () =>
    attackBy('R . . B', { B: { support: HAZE, left: { ...FRAIL, back: 2, core: 6 } } }, [ONE, ONE]),
  "E5: the first volley may break, or put Offline, the Back that hides the second's target": () =>
    attackBy('R . . B C', { B: { support: HAZE, left: { ...FRAIL, back: 3 } }, C: { left: FRAIL } }, [
      { pen: 4 },
      { ...ONE, target: C },
    ]),
  'E5: the first volley may kill the adjacent enemy': () =>
    attackBy('B R . . C', { B: { left: FRAIL }, C: { left: FRAIL } }, [{}, { ...ONE, target: C }]),
  "E5: the first volley may leave the second's target alone": () =>
    attackBy(
      'R . . B C',
      { B: { left: FRAIL }, C: { left: FRAIL, ability: { when: { kind: 'alone', hexes: 2 }, effect: PLATING } } },
      [ONE, { ...ONE, target: C }],
    ),
  "E5: the first volley's kill may put the second's target behind": () =>
    attackBy(
      'R . . B C',
      { B: { left: FRAIL }, C: { left: FRAIL, ability: { when: { kind: 'behind', points: 1 }, effect: PLATING } } },
      [ONE, { ...ONE, target: C }],
    ),
  'E5: the first volley may maim its target, which helps both sides': () =>
    attackBy(
      'R . . B',
      {
        R: { ability: { when: { kind: 'foeMaimed' }, effect: { kind: 'attackDice', amount: 1 } } },
        B: { left: { legs: 2 }, ability: { when: { kind: 'maimed', parts: 1 }, effect: PLATING } },
      },
      [ONE, ONE],
    ),
  'E5: the first volley may heat its target into an Ability': () =>
    attackBy(
      'R . . B',
      { B: { left: { ...FRAIL, core: 9 }, ability: { when: { kind: 'hot', heat: 2 }, effect: PLATING } } },
      [{ onHitHeat: 1 }, ONE],
    ),
  'E5: the first volley may break the Back that plates a Guard': () =>
    attackBy(
      'R . . B C',
      { B: { support: { ...HAZE, effect: PLATING }, left: { ...FRAIL, back: 2 } }, C: SHIELD },
      [ONE, { ...ONE, target: C, dice: '1d2+3' }],
      [{ kind: 'guard', target: C, by: C }],
    ),
};

const CASES = {
  ...AFTERMATHS,
  'F6: a part breaks mid-volley, and later hits on it strike the Core': () =>
    attackBy('R . . B', { B: { left: { ...NO_LIMBS, rightArm: 2, core: 6 } } }, [{ shots: 3 }]),
  'C7: every part of a whole mech can be struck': () => attackBy('R . . B', {}, [{ dice: '1d2+4' }]),
  'F7: Legs lost mid-volley lower Evasion': () =>
    attackBy('R . . B', { B: { legs: 'nimble', left: { ...NO_LIMBS, legs: 2 } } }, [{ shots: 3 }]),
  'F4: a wall takes the Legs': () => attackBy('R . . l B', { B: { left: { ...NO_LIMBS, legs: 1, core: 3 } } }, [{}]),
  'F8: a repeated critical does more damage': () =>
    attackBy('R . . B', { B: { left: NO_LIMBS, criticals: ['legs'] } }, [{ shots: 3, pen: 5 }]),
  'F1: a kill ends the volley': () =>
    attackBy('R . . B', { B: { left: { ...NO_LIMBS, legs: 1, core: 2 } } }, [{ shots: 4, pen: 3 }]),
  'F6: a Glance may do nothing at all': () => attackBy('R . . B', { B: { left: NO_LIMBS } }, [{ dice: '1d3-1' }]),
  'E11: Enraged rerolls the first miss alone, under one condition result': () =>
    attackBy('R . . B', { R: { is: ['enraged'] }, B: { is: ['locked'], left: { ...NO_LIMBS, legs: 0, core: 4 } } }, [
      {},
    ]),
  'E6: an Aimed Shot goes on into the Core': () =>
    attackBy('R . . B', { B: { left: { head: 2, core: 3 } } }, [{ part: 'head', shots: 3, pen: 3 }]),
  "E2: a mech's own Guard lasts until the arm breaks": () =>
    attackBy('R . . B', { B: SHIELD }, [{ shots: 3, pen: 5 }], [{ kind: 'guard', target: B, by: B }]),
  "E2: an ally's Guard lasts until the arm breaks": () =>
    attackBy(
      'R . . B C',
      { B: { left: { ...NO_LIMBS, core: 3 } }, C: SHIELD },
      [{ shots: 3, pen: 5 }],
      [{ kind: 'guard', target: B, by: C }],
    ),
  'E5: a Barrage at one target, which may die before the second volley': () =>
    attackBy('R . . B', { B: { left: { ...NO_LIMBS, legs: 2, core: 4 } } }, [{}, { shots: 1, dice: '1d3' }]),
  'E5: an Enraged Barrage at two targets has one reroll': () =>
    attackBy(
      'R . . B C',
      { R: { is: ['enraged'] }, B: { left: { ...NO_LIMBS, legs: 0 } }, C: { left: { ...NO_LIMBS, legs: 0, core: 2 } } },
      [{ shots: 1 }, { target: C }],
    ),
  'E5: a Guard is also the second target of a Barrage': () =>
    attackBy(
      'R . . B C',
      { B: { left: NO_LIMBS }, C: SHIELD },
      [{}, { target: C, shots: 1 }],
      [{ kind: 'guard', target: B, by: C }],
    ),
  'E5: a Guard that the first volley kills does not guard against the second': () =>
    attackBy(
      'R . . B C',
      { B: { left: NO_LIMBS }, C: SHIELD },
      [{ target: C, shots: 1, dice: '1d2+3' }, {}],
      [{ kind: 'guard', target: B, by: C }],
    ),
};

/** The widest gap between any two corresponding chances. */
function gap(actual: MechOdds[], expected: MechOdds[]) {
  expect(actual.map(({ mech }) => mech)).toEqual(expected.map(({ mech }) => mech));
  const figures = ({ breaks, anyCritical, damage }: MechOdds) => [
    ...Object.values(breaks),
    anyCritical,
    ...Array.from({ length: 100 }, (_, total) => damage[total] ?? 0),
  ];
  const wanted = expected.flatMap(figures);
  return Math.max(...actual.flatMap(figures).map((chance, index) => Math.abs(chance - wanted[index])));
}

describe('the odds equal those of the real resolver', () => {
  test.each(Object.entries(CASES))('%s', (_, arrange) => {
    const { scene, attack } = arrange();
    const real = enumeratedOdds(scene, attack);
    const exact = exactOdds(scene, attack)!;

    expect(gap(exact.mechs, real.mechs)).toBeLessThan(1e-10);
    for (const { damage } of exact.mechs) expect(sum(damage)).toBeCloseTo(1, 10);
    expect(promptOdds(scene, attack)).toEqual({ mechs: exact.mechs, margin: null });
    expect(patientOdds(scene, attack)).toEqual(exact);
    expect(hitOdds(scene, attack)[0].any).toBeCloseTo(real.anyHit[0], 10);

    // The margin is for one figure, 19 times in 20. Twice it holds for all of them at once.
    const sampled = sampledOdds(scene, attack, 2500);
    expect(gap(sampled.mechs, real.mechs)).toBeLessThan(2 * sampled.margin!);
  });
});

test('E5: the preview names each loss that would change the dice of the second volley', () => {
  const named = Object.values(AFTERMATHS).map((arrange) => {
    const { scene, attack } = arrange();
    return contingencies(scene, attack).map(({ mech, loses }) => `${mech} ${loses}`);
  });
  expect(named).toEqual([[`${B} back`], [`${B} back`], [`${B} core`], [], [], [`${B} anyPart`], [], []]);
});

test('E11: the second volley of a Barrage has the reroll only if the first never missed', () => {
  const { scene, attack } = CASES['E5: an Enraged Barrage at two targets has one reroll']();
  expect(hitOdds(scene, attack)[1].any).toBeCloseTo(enumeratedOdds(scene, attack).anyHit[1], 10);
});

test.each([
  ['with Legs', 10],
  ['without', 0],
])('F2: the chance of each hit is that of a lone shot, %s', (_, legs) => {
  const { scene, attack } = attackBy('R . . Bf', { B: { legs: 'nimble', left: { legs } } }, [{ shots: 1 }]);
  expect(hitOdds(scene, attack)[0].each).toBeCloseTo(enumeratedOdds(scene, attack).anyHit[0], 10);
});

test('odds too long to be prompt are rough at first, and exact with patience', () => {
  const { scene, attack } = attackBy('R . . B', {}, [{ shots: 3, dice: '1d10' }]);
  expect(promptOdds(scene, attack).margin).toBeCloseTo(0.031, 3);
  expect(patientOdds(scene, attack).margin).toBeNull();
});

test('odds too long even for patience are sampled, the same each time, and leave the game alone', () => {
  const { scene, attack } = attackBy('R . . B', {}, [{ shots: 12, dice: '2d6' }]);
  const state = structuredClone(scene.state);
  const odds = patientOdds({ ...scene, state }, attack);
  expect(odds.margin).toBeGreaterThan(0);
  expect(odds.margin).toBeLessThan(0.015);
  expect(state).toEqual(scene.state);
  expect(patientOdds(scene, attack)).toEqual(odds);
});
