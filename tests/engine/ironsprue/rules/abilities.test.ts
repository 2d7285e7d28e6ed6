import { describe, expect, test } from 'vitest';
import { actionOptions } from '../../../../src/engine/ironsprue/flow/options';
import { previewRoute } from '../../../../src/engine/ironsprue/movement/preview';
import type { Effect, Trigger } from '../../../../src/engine/ironsprue/pack/ability';
import { MISS, misses, wound } from '../../../support/dice';
import { type MechSetup, type Setup, skirmish } from '../../../support/skirmish';

const ALWAYS: Trigger = { kind: 'always' };
const DIE: Effect = { kind: 'attackDice', amount: 1 };
const ONE = { condition: 1 };

describe.each([
  ['D3', 'ability'],
  ['C6', 'support'],
] as const)('%s as %s', (rule, source) => {
  const holding = (when: Trigger, effect: Effect): MechSetup =>
    source === 'ability' ? { ability: { when, effect } } : { support: { when, effect, radius: 0 } };

  test.each<[string, Trigger, string, Setup, string, boolean]>([
    ['always', ALWAYS, 'R . B', {}, '', true],
    ['standing still', { kind: 'stoodStill' }, 'R . B', {}, '', true],
    ['a step away and back', { kind: 'stoodStill' }, 'R . B', {}, 'w e', false],
    ['a move of just far enough', { kind: 'movedFar', hexes: 2 }, 'R . B', {}, 'w w', true],
    ['a move one hex short', { kind: 'movedFar', hexes: 2 }, 'R . B', {}, 'w', false],
    ['no Charge', { kind: 'charging' }, 'R . B', {}, 'w', false],
    ['the rim of a zone', { kind: 'inZone' }, 'z R . B', {}, '', true],
    ['just outside a zone', { kind: 'inZone' }, 'z . R . Bz', {}, '', false],
    ['an ally just too far to be company', { kind: 'alone', hexes: 2 }, 'S . . R . B', {}, '', true],
    ['an ally near', { kind: 'alone', hexes: 2 }, 'S . R . B', {}, '', false],
    ['only a wreck near', { kind: 'alone', hexes: 2 }, 'S R . B', { S: { is: ['dead'] } }, '', true],
    ['just enough Heat', { kind: 'hot', heat: 3 }, 'R . B', { R: { heat: 3 } }, '', true],
    ['one Heat short before the shot', { kind: 'hot', heat: 3 }, 'R . B', { R: { heat: 2 } }, '', false],
    [
      'just enough parts lost',
      { kind: 'maimed', parts: 2 },
      'R . B',
      { R: { left: { legs: 0, leftArm: 0 } } },
      '',
      true,
    ],
    ['one lost part short', { kind: 'maimed', parts: 2 }, 'R . B', { R: { left: { legs: 0, leftArm: 1 } } }, '', false],
    ['just far enough behind', { kind: 'behind', points: 2 }, 'R . B', { score: [1, 3] }, '', true],
    ['one point short of that', { kind: 'behind', points: 2 }, 'R . B', { score: [2, 3] }, '', false],
    ['a lead', { kind: 'behind', points: 2 }, 'R . B', { score: [3, 1] }, '', false],
    ['a Locked foe', { kind: 'foeLocked' }, 'R . Bf', { B: { is: ['locked'] } }, '', true],
    ['a Lock on the mech itself', { kind: 'foeLocked' }, 'R . B', { R: { is: ['locked'] } }, '', false],
    ['a foe that has lost a part', { kind: 'foeMaimed' }, 'R . B', { B: { left: { back: 0 } } }, '', true],
    ['a foe that is only damaged', { kind: 'foeMaimed' }, 'R . B', { B: { left: { back: 1 } } }, '', false],
    ['a foe just near enough', { kind: 'foeWithin', hexes: 2 }, 'R . B', {}, '', true],
    ['a foe one hex too far', { kind: 'foeWithin', hexes: 2 }, 'R . . B', {}, '', false],
    ['a foe just far enough', { kind: 'foeBeyond', hexes: 2 }, 'R . . B', {}, '', true],
    ['a foe one hex too near', { kind: 'foeBeyond', hexes: 2 }, 'R . B', {}, '', false],
  ])(`${rule}, F3: the trigger, given %s`, (_, when, layout, setup, steps, met) => {
    const { game, R, B } = skirmish(layout, { ...setup, R: { ...setup.R, ...holding(when, DIE) } });
    if (steps) R.move(steps);
    R.fire('rifle', B, met ? ONE : {}, MISS);
    expect(game.conditions[source]).toBe(met ? 1 : undefined);
  });

  test.each<Trigger>([{ kind: 'stoodStill' }, { kind: 'movedFar', hexes: 1 }, { kind: 'charging' }])(
    `${rule}: the trigger $kind is not met in another mech’s activation`,
    (when) => {
      const { game, R, B } = skirmish('R . . B', { B: holding(when, { kind: 'armor', amount: 1 }) });
      R.fire('rifle', B, wound('core', 1));
      expect(game.event('penetrationRolled').armor).toBe(5);
    },
  );

  test.each<Trigger>([
    { kind: 'foeLocked' },
    { kind: 'foeMaimed' },
    { kind: 'foeWithin', hexes: 9 },
    { kind: 'foeBeyond', hexes: 1 },
  ])(`${rule}: the trigger $kind is not met outside an attack`, (when) => {
    const { R } = skirmish('R . B', {
      R: { heat: 3, ...holding(when, { kind: 'shedHeat', amount: 1 }) },
      B: { is: ['locked'], left: { back: 0 } },
    });
    R.do('endActivation');
    expect(R.now.heat).toBe(3);
  });

  test(`${rule}, E9, F11: melee dice for charging come with a Charge, and not with a Melee`, () => {
    const { game, R, B } = skirmish('R . B', { R: holding({ kind: 'charging' }, { kind: 'meleeDice', amount: 2 }) });
    R.charge(B, 'e', misses(6));
    expect(game.events('poolRolled')[0]?.dice).toHaveLength(4);
    R.nextTurn();
    R.melee(B, misses(4));
    expect(game.events('poolRolled')[0]?.dice).toHaveLength(2);
  });

  test(`${rule}, E9: sure feet for charging price the Charge as it is offered, checked, previewed and made`, () => {
    const { game, R, B } = skirmish('R f f f f f B', { R: holding({ kind: 'charging' }, { kind: 'sureFooted' }) });
    const route = R.route('e e e e e');
    expect(actionOptions(game, 'charge')).toContainEqual({ type: 'charge', target: B.id, route });
    expect(previewRoute(game, route, 5).cutShort).toBe(false);
    R.charge(B, 'e e e e e', misses(4));
    expect(R.now.hex).toBe(route.at(-1));
  });

  test(`${rule}, F3, F11: attack dice and defence dice count in melee as at range`, () => {
    const setup = {
      R: holding(ALWAYS, { kind: 'attackDice', amount: 1 }),
      B: holding(ALWAYS, { kind: 'defenceDice', amount: 3 }),
    };
    const { game, R, B } = skirmish('R . B', setup);
    R.fire('rifle', B, { condition: [2, 3] }, MISS);
    expect(game.event('volleyBegan').result).toBe(-3);
    R.nextTurn();
    R.charge(B, 'e', { condition: [4, 1] }, misses(4));
    expect(game.events('poolRolled').map(({ weapons }) => weapons[0]?.result)).toEqual([-4, 0]);
  });

  test(`${rule}, F5: Pen and Armor count for shots and for strikes`, () => {
    const { game, R, B } = skirmish('R . B', {
      R: holding(ALWAYS, { kind: 'pen', amount: 2 }),
      B: holding({ kind: 'foeWithin', hexes: 2 }, { kind: 'armor', amount: 3 }),
    });
    R.fire('rifle', B, wound('legs', 1));
    expect(game.event('penetrationRolled')).toMatchObject({ pen: 3, armor: 7 });
    R.nextTurn();
    R.charge(B, 'e', { hit: 15 }, misses(3));
    R.strike(0, 'legs', { penetration: 1, damage: 1 });
    expect(game.event('penetrationRolled')).toMatchObject({ pen: 2, armor: 7 });
  });

  test(`${rule}, F5: Armor is settled before a volley’s first die`, () => {
    const { game, R, B } = skirmish('R . B', {
      R: { rightHand: 'autocannon' },
      B: holding({ kind: 'maimed', parts: 1 }, { kind: 'armor', amount: 2 }),
    });
    R.fire('autocannon', B, wound('head', 5), wound('core', 1), MISS);
    expect(game.event('penetrationRolled').armor).toBe(5);
  });

  test(`${rule}, E1: MP after an attack come when it is over, hit or miss`, () => {
    const { game, R, B } = skirmish('R . B', {
      R: holding({ kind: 'foeWithin', hexes: 2 }, { kind: 'mpAfterAttack', amount: 3 }),
    });
    R.fire('rifle', B, MISS);
    expect(game.activation.mp).toBe(8);
  });

  test(`${rule}, E9: a Charge cut short earns no MP after an attack`, () => {
    const { game, R, B } = skirmish('R s . B', {
      R: { left: { legs: 1 }, ...holding(ALWAYS, { kind: 'mpAfterAttack', amount: 3 }) },
    });
    R.charge(B, 'e e');
    expect([game.event('moveEnded').cutShort, game.activation.mp]).toEqual([true, 2]);
  });

  test(`${rule}, G2, F8: Heat is shed as the activation ends, in time to offset a leak`, () => {
    const { R } = skirmish('R', {
      R: { heat: 6, criticals: ['core'], ...holding(ALWAYS, { kind: 'shedHeat', amount: 2 }) },
    });
    R.do('endActivation');
    expect(R.now.heat).toBe(5);
  });

  test(`${rule}: repair mends the part nearest to breaking, never a lost one and never past whole`, () => {
    const { R } = skirmish('R', {
      R: { left: { legs: 0, core: 16, head: 3 }, ...holding(ALWAYS, { kind: 'repair', amount: 3 }) },
    });
    for (const damage of [{ legs: 10, core: 4 }, { legs: 10, core: 1 }, { legs: 10 }, { legs: 10 }]) {
      R.nextTurn();
      expect(R.damage).toEqual(damage);
    }
  });

  test.each(['boost', 'lockOn', 'brace', 'vent', 'prepare'] as const)(
    `${rule}, E1: a free %s costs no action, even after a Full one`,
    (action) => {
      const { game, R, B } = skirmish('R . B', { R: holding(ALWAYS, { kind: 'freeAction', action }) });
      R.aim('rifle', B, 'core', ONE, MISS);
      if (action === 'lockOn') R.lockOn(B, { lock: 1 });
      else R.do(action);
      expect(game.event('actionTaken')).toMatchObject({ action, actionsLeft: 0 });
    },
  );

  test(`${rule}, E3: a free action is free once, and may not pass the limit on repeats`, () => {
    const { game, R } = skirmish('R', { R: { heat: 6, ...holding(ALWAYS, { kind: 'freeAction', action: 'vent' }) } });
    for (const actionsLeft of [2, 1]) {
      R.do('vent');
      expect(game.activation.actionsLeft).toBe(actionsLeft);
    }
    expect(() => R.do('vent')).toThrow('E3 repeated');
  });

  test.each([
    ['hardCover', 'R . . l B', { hardCover: 0, aimedShot: -1, heavy: -1 }],
    ['hardCover', 'R . . l Bf', { foliage: -1, aimedShot: -1, heavy: -1 }],
    ['foliage', 'R . . Bf', { foliage: 0, aimedShot: -1, heavy: -1 }],
    ['adjacent', 'R . B', { adjacent: 0, aimedShot: -1, heavy: -1 }],
    ['aimedShot', 'R . . B', { aimedShot: 0, heavy: -1 }],
    ['heavy', 'R . . B', { aimedShot: -1, heavy: 0 }],
  ] as const)(`${rule}, F3: ignoring %s in "%s" leaves the other penalties`, (penalty, layout, expected) => {
    const { game, R, B } = skirmish(layout, {
      R: { rightHand: 'cannon', ...holding(ALWAYS, { kind: 'ignorePenalty', penalty }) },
    });
    R.move('e');
    R.aim('cannon', B, 'core', { condition: Object.values(expected).filter(Boolean).map(Math.abs) }, MISS);
    expect(game.conditions).toEqual(expected);
  });

  test(`${rule}, H2: sure feet pay for open ground, but still climb and still burn`, () => {
    const { game, R } = skirmish('R l w s1', { R: holding(ALWAYS, { kind: 'sureFooted' }) });
    R.move('e e e');
    expect([game.activation.mp, R.damage]).toEqual([1, { legs: 2 }]);
  });

  test(`${rule}, E7: an unwatched mover draws no Overwatch from the watchers that its trigger covers`, () => {
    const { game, R } = skirmish('R . . B C', {
      R: holding({ kind: 'foeWithin', hexes: 3 }, { kind: 'unwatched' }),
      B: { watch: {} },
      C: { watch: {} },
    });
    R.move('e');
    expect(game.asked).toBe('overwatch C');
  });
});
