import { describe, expect, test } from 'vitest';
import { battleActionOptions, battleActionRefusal } from '../../../../src/engine/ironsprue/battle/actions';
import type { BattleMech } from '../../../../src/engine/ironsprue/battle/setup';
import { whileCharging } from '../../../../src/engine/ironsprue/mech/abilities';
import { previewRoute } from '../../../../src/engine/ironsprue/movement/preview';
import { reachOf } from '../../../../src/engine/ironsprue/movement/reach';
import { attackConditions } from '../../../../src/engine/ironsprue/shot/conditions';
import { dangerTo, threatsTo } from '../../../../src/engine/ironsprue/threats/threats';
import { battle, type BattleLayout } from '../../../support/battle';
import { MISS, misses, type Script, wound } from '../../../support/dice';
import { skirmish } from '../../../support/skirmish';

/** A battle in which R has these reserves. */
const having = (layout: string, has: Omit<BattleMech, 'build'>, more: BattleLayout = {}) =>
  battle(layout, { ...more, R: { ...more.R, has } });
const POWER = { type: 'corePower' } as const;
/** A cannon's critical hit on the Legs, for 3. */
const LIMP: Script = { hit: 19, location: 'legs', penetration: 6, damage: [1, 1] };

describe('L5 Core power', () => {
  test('L5: it gives one more Quick action, which may be a second Fire but not a third', () => {
    const { game, R, B } = having('R . B', { uses: { corePower: 2 } });
    R.fire('rifle', B, MISS);
    expect(() => R.fire('rifle', B)).toThrow('E3 repeated');
    R.give(POWER);
    R.fire('rifle', B, MISS);
    expect(game.activation.actionsLeft).toBe(1);
    expect(() => R.fire('rifle', B)).toThrow('E3 repeated');
    expect(() => R.give(POWER)).toThrow('L5 repeated');
    R.nextTurn();
    R.give(POWER);
    R.nextTurn();
    expect(() => R.give(POWER)).toThrow('L5 noUses');
  });

  test.each(['before', 'after'])('L5: spent %s a Full action, it leaves one Quick action', (when) => {
    const { game, R, B } = having('R . B', { uses: { corePower: 1 } });
    if (when === 'before') R.give(POWER);
    R.aim('rifle', B, 'core', MISS, { condition: 1 });
    if (when === 'after') R.give(POWER);
    expect(game.activation.actionsLeft).toBe(1);
    R.fire('rifle', B, MISS);
  });

  test('L5: an activation with nothing else left waits while core power could be spent', () => {
    const { game, R } = having('R . . . . . . B', { uses: { corePower: 1 } });
    R.do('brace');
    R.do('prepare');
    R.move('e e e e e');
    expect(game.asked).toBe('activation R');
  });

  test('L5: threats count the Boost that it would allow before a Melee', () => {
    const needs = (corePower: number) => {
      const { game, B } = having('R . . . . . . . . . . B', { uses: { corePower } }, { order: 'B' });
      return threatsTo(game, B.now)[0]?.melee?.needs;
    };
    expect([needs(0), needs(1)]).toEqual(['charge', 'move']);
  });

  test("L5: nobody has any of a battle's actions in an ordinary game", () => {
    expect(() => skirmish('R . B').R.give(POWER)).toThrow('L5 noUses');
  });
});

describe('L6 Deployable Shield and Redundant Repair', () => {
  test('L6: a Quick action places the shield in a free adjacent hex', () => {
    const { game, R } = having('H R B', { uses: { shield: 2 } });
    for (const steps of ['w', 'e', 'ne ne'])
      expect(() => R.give({ type: 'shield', hex: R.hexAfter(steps) })).toThrow('L6 noRoom');
    R.give({ type: 'shield', hex: R.hexAfter('ne') });
    expect([game.activation.actionsLeft, battleActionOptions(game, 'shield').length]).toEqual([1, 3]);
    R.move('ne ne');
  });

  test.each([
    ['R . . B', { shield: -1 }],
    ['R . . . B', {}],
    ['R . . Bf', { foliage: -1 }],
    ['R . l B', { hardCover: -2 }],
  ])("L6: it gives foliage's cover within 2, to either side, and the best cover counts: %s", (layout, conditions) => {
    const { game, R, B } = having(layout, { uses: { shield: 1 } });
    R.give({ type: 'shield', hex: R.hexAfter('e') });
    R.fire('rifle', B, MISS, { condition: new Array(Math.abs(Object.values(conditions)[0] ?? 0)).fill(1) });
    expect(game.conditions).toEqual(conditions);
  });

  test('L6: Redundant Repair is a Stabilize for no action, once', () => {
    const { game, R } = having(
      'R . B',
      { uses: { redundantRepair: 1 } },
      { R: { heat: 4, criticals: ['head', 'back'] } },
    );
    expect(() => R.give({ type: 'redundantRepair', part: null })).toThrow('E10 pickCritical');
    R.give({ type: 'redundantRepair', part: 'back' });
    expect([R.now.heat, R.now.criticals, game.activation.actionsLeft]).toEqual([0, ['head'], 2]);
    expect(battleActionRefusal(game, 'redundantRepair')?.code).toBe('noUses');
  });
});

describe('L7 Bombardment', () => {
  const first = { bombardments: 1 };

  test('L7: with no sight, hit roll, wall or reaction, each mech within 2 takes 3d6 at Pen 2, friends too', () => {
    const { game, R, S, B, C, D } = battle('R H . S l B . C D', { first, B: { is: ['prepared'] } });
    R.give(
      { type: 'bombard', hex: B.now.hex },
      { location: ['core', 'legs', 'head'], penetration: [2, 2, 6], damage: [3, 3, 3, 1, 2, 3, 1, 1, 1] },
    );
    expect([S.damage, B.damage, C.damage, C.now.criticals, D.damage]).toEqual([
      { core: 4 },
      { legs: 6 },
      { head: 3 },
      ['head'],
      {},
    ]);
    expect([game.asked, game.activation.actionsLeft]).toEqual(['activation R', 0]);
    R.do('endActivation');
    expect(battleActionRefusal(game, 'bombard')?.code).toBe('noUses');
  });

  test('L7: it is a Full action, within Range, with an enemy under it', () => {
    const { game, R, B } = battle('R . . . . . . B', { first, tune: (pack) => (pack.numbers.battle.bombardRange = 5) });
    expect(() => R.give({ type: 'bombard', hex: B.hexAfter('w') })).toThrow('L7 outOfRange');
    expect(() => R.give({ type: 'bombard', hex: B.hexAfter('w w w') })).toThrow('L7 nobodyUnder');
    expect(battleActionOptions(game, 'bombard')).toEqual([{ type: 'bombard', hex: B.hexAfter('w w') }]);
    R.do('brace');
    expect(battleActionRefusal(game, 'bombard')?.code).toBe('noFullAction');
  });

  test("L7: the blows land together, and only an enemy's death Enrages", () => {
    const support = { when: { kind: 'always' }, effect: { kind: 'armor', amount: 3 }, radius: 2 } as const;
    const { game, R, B, C } = battle('R . . S B C', {
      first,
      S: { left: { core: 1 } },
      B: { support, left: { core: 1 } },
    });
    R.give(
      { type: 'bombard', hex: B.now.hex },
      { location: [1, 1, 1], penetration: [3, 3, 3], damage: new Array(9).fill(2) },
    );
    expect([C.damage, R.now.enraged, C.now.enraged, game.state.score]).toEqual([{ core: 3 }, false, true, [3, 3]]);
  });

  test('L7: it is among the threats to a mech that nothing can see', () => {
    const { game, B } = battle(`R ${'. '.repeat(22)} B`, { first, order: 'B' });
    expect(threatsTo(game, B.now)[0]?.shots).toEqual([{ weapon: 'Bombardment', needs: 'nothing' }]);
  });
});

describe('L8 Fitted reserves', () => {
  test('L8: Ammo adds uses to a Limited load', () => {
    const { R, B } = having('R . B', { ammo: { rightHand: 1 } }, { R: { loads: { rightHand: 'rifle-he' } } });
    for (let use = 0; use < 2; use++) {
      R.fire('rifle:load', B, misses(2));
      R.nextTurn();
    }
    expect(() => R.fire('rifle:load', B)).toThrow('F12 loadSpent');
  });

  test('L8: Smart Ammo ignores cover, and no wall takes its hits or hides the Legs', () => {
    const { game, R, B } = having('R . l Bf', { smartAmmo: ['rightHand'] }, { R: { leftHand: 'pistol' } });
    expect(() => R.aim('pistol', B, 'legs')).toThrow('E6 legsHidden');
    R.aim('rifle', B, 'legs', { condition: 1, hit: 19, penetration: 4, damage: 2 });
    R.nextTurn();
    R.fire('rifle', B, wound('legs', 3));
    expect([game.conditions, B.damage]).toEqual([{ hardCover: 0 }, { legs: 5 }]);
  });

  test('L8: for Smart Ammo a target within Sensors is in sight, for a shot and for Overwatch', () => {
    const { game, R, B, C } = having('R H . . . . . . B C', { smartAmmo: ['rightHand'] }, { R: { leftHand: 'laser' } });
    expect(() => R.fire('rifle', C)).toThrow('H4 noSight');
    expect(() => R.fire('laser', B)).toThrow('H4 noSight');
    R.fire('rifle', B, MISS);
    R.nextTurn();
    R.give({ type: 'overwatch', weapon: 'rightHand', aim: 0, level: 0 });
    R.do('endActivation');
    B.move('w');
    expect(game.asked).toBe('overwatch R');
  });

  test('L8: threats and danger see through a wall as Smart Ammo does', () => {
    const feared = (smartAmmo: BattleMech['smartAmmo']) => {
      const { game, B } = having('. H H / H R H . B / . H H', { smartAmmo }, { order: 'B' });
      return [threatsTo(game, B.now).length, dangerTo(game, 1).attackers[B.now.hex]];
    };
    expect([feared([]), feared(['rightHand'])]).toEqual([
      [0, 0],
      [1, 1],
    ]);
  });

  test('L8: Boosted Servos neither Limp nor lose an action to Stress', () => {
    const wear = { damage: {}, criticals: ['legs' as const], loadUses: {} };
    const { game, R, B } = having(
      'R . B',
      { boostedServos: true, wear },
      { order: 'B', B: { rightHand: 'cannon' }, R: { heat: 7 } },
    );
    B.fire('cannon', R, { ...LIMP, stress: 1 });
    expect([game.event('penetrationRolled').result, game.event('stressRolled').result]).toEqual(['critical', 'slowed']);
    B.do('endActivation');
    expect([R.now.criticals, R.damage, game.activation.mp, game.activation.actionsLeft]).toEqual([
      [],
      { legs: 3 },
      5,
      2,
    ]);
  });

  test('L8: with Jump Jets every hex costs 1, over anything, to a hex that it could stand in', () => {
    const { game, R } = having('R H B s l3 f', { jumpJets: true }, { options: { height: 'hazardous' } });
    expect(() => R.move('e')).toThrow('H2 highWall');
    expect(() => R.move('e e')).toThrow('H2 occupied');
    const reach = reachOf(game, R.now, 5);
    expect(R.route('e e e e e e').map((hex) => reach.get(hex)?.cost)).toEqual([
      undefined,
      undefined,
      3,
      4,
      5,
      undefined,
    ]);
    R.move('e e e e');
    expect([game.activation.mp, R.damage]).toEqual([1, {}]);
  });

  test('L8: slag burns a mech that flies only where it comes down, as the preview shows', () => {
    const { game, R } = having('R s s . B', { jumpJets: true });
    expect(previewRoute(game, R.route('e e')).steps.map(({ damage }) => damage)).toEqual([0, 2]);
    R.move('e e');
    expect(R.damage).toEqual({ legs: 2 });
  });

  test('L8: Overwatch fires only where a mech that flies could stand, and one that it slows comes down short of a wall', () => {
    const { game, R, B } = having(
      'B . R S . H H .',
      { jumpJets: true },
      { B: { rightHand: 'cannon', watch: { aim: 0 } } },
    );
    const short = R.hexAfter('e e');
    R.move('e e e e e');
    expect(game.decision).toMatchObject({ options: [{ step: 0 }, { step: 2 }] });
    B.shootAt(0, { ...LIMP, condition: 1 });
    expect([R.now.hex, game.event('moveEnded').cutShort]).toEqual([short, true]);
  });

  test('L8: shielding spares a side the damage of slag, but not its cost', () => {
    const { game, R } = battle('R s . B', { first: { slagShielded: true } });
    R.move('e');
    expect([R.damage, game.activation.mp]).toEqual([{}, 3]);
  });

  test('L8: an Accuracy Bonus gives 1[+] to its kind of attack alone', () => {
    const { game, R, B } = having('R . B', { accuracyBonus: ['aimedShot', 'charge'] });
    const melee = (scene: Parameters<typeof whileCharging>[0]) =>
      attackConditions(scene, R.now, B.now, false).map(({ dice }) => dice);
    expect([melee(game), melee(whileCharging(game))]).toEqual([[], [1]]);
    R.fire('rifle', B, MISS);
    expect(game.conditions).toEqual({});
    R.nextTurn();
    R.aim('rifle', B, 'core', MISS);
    expect(game.conditions).toEqual({ accuracyBonus: 1, aimedShot: -1 });
  });

  test('L8: an Accuracy Bonus in melee is for the mech that begins it', () => {
    const has = { accuracyBonus: ['melee' as const] };
    const { game, R, B } = battle('R B', { R: { has }, B: { has } });
    R.melee(B, misses(4), { condition: 1 });
    expect(game.events('poolRolled').map(({ weapons }) => weapons[0]?.conditions.length)).toEqual([1, 0]);
  });
});
