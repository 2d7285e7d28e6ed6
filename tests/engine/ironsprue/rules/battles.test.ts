import { describe, expect, test } from 'vitest';
import { distance, hexAt } from '../../../../src/engine/core/hex';
import { battleRefusal } from '../../../../src/engine/ironsprue/battle/begin';
import { battleOutcome } from '../../../../src/engine/ironsprue/battle/outcome';
import type { BattleSetup, Goal } from '../../../../src/engine/ironsprue/battle/setup';
import { freeDeploymentHexes, mechsToPlace } from '../../../../src/engine/ironsprue/flow/deployment';
import { stressOdds } from '../../../../src/engine/ironsprue/mech/heat';
import {
  eDef,
  evasion,
  initiativeModifier,
  reactorCap,
  sensors,
  speed,
} from '../../../../src/engine/ironsprue/mech/stats';
import { battle } from '../../../support/battle';
import { KILL, MISS } from '../../../support/dice';
import { Game } from '../../../support/game';
import { build, openMap, PACK } from '../../../support/pack';
import { skirmish } from '../../../support/skirmish';

const W = build('W');
const team = (count: number, each = W) => Array.from({ length: count }, () => ({ build: each }));
const area = (from: [number, number], to = from) => ({ from, to });
const setupOf = (first = {}, second = {}, more: Partial<BattleSetup> = {}): BattleSetup => ({
  sides: [
    { name: 'Red', mechs: team(1), ...first },
    { name: 'Blue', mechs: team(1), ...second },
  ],
  end: 'top',
  rounds: 7,
  goal: { kind: 'score' },
  ...more,
});
const aiming = (goal: Goal, rounds = 7) => setupOf({}, {}, { goal, rounds });

function begun(setup: BattleSetup) {
  const game = new Game(PACK);
  game.give({ type: 'beginBattle', setup, map: 'field' });
  return game;
}

/** Places every mech on its first free hex, and gives the sides in the order in which they placed. */
function deploy(game: Game) {
  const initiative = game.state.mechs.map(({ id }) => 20 - id);
  return game.state.mechs
    .map((_, placed, all) => {
      const { id, side } = mechsToPlace(game.state)[0]!;
      game.give(
        { type: 'place', mech: id, hex: freeDeploymentHexes(game, side)[0]! },
        placed === all.length - 1 ? { initiative } : {},
      );
      return side;
    })
    .join('');
}

const ending = ({ state }: Game) => state.results.map(({ winner, reason }) => `${winner} ${reason}`).join();
/** The exit is the second and third hexes of a layout. */
const reach = (mechs: number): Goal => ({ kind: 'reach', exit: area([7, 8], [8, 8]), mechs });

describe('L1 A battle', () => {
  test('L1: five a side fight with no picks, roll-off or Team Cap, and one pilot may fly them all', () => {
    const heavies = team(5, build('W', { chassis: 'heavy' }));
    const game = begun(setupOf({ mechs: heavies }, { mechs: heavies }, { end: 'bottom' }));
    expect([game.asked, game.state.mechs.length, game.state.topSide]).toEqual(['placement 1', 10, 1]);
    deploy(game);
    game.reload();
    expect([game.state.order.length, game.state.round]).toEqual([10, 1]);
  });

  test("L1: a pilot's skills and name are part of the mech", () => {
    const tuning = { core: 3, speed: 1, evasion: 2, sensors: 3, eDef: 4, reactorCap: 1, initiative: 5 };
    const { R, B } = battle('R B', { R: { has: { tuning, pilotName: 'Wren' } } });
    const stats = ({ now }: typeof R) => [
      now.spec.pilot.name,
      now.durability.core,
      speed(now, PACK.numbers),
      evasion(now),
      sensors(now),
      eDef(now),
      reactorCap(now),
      initiativeModifier(now.spec, PACK.numbers),
    ];
    expect(stats(B)).toEqual(['B', 20, 5, 10, 8, 10, 6, -3]);
    expect(stats(R)).toEqual(['Wren', 23, 6, 12, 11, 14, 7, 2]);
  });

  test('L1: tuning past what a pack could give is cut short, so the save still opens', () => {
    const { game, R } = battle('R B', { R: { has: { tuning: { core: -99, speed: 99, evasion: -99 } } } });
    game.reload();
    expect([R.now.durability.core, speed(R.now, PACK.numbers), evasion(R.now)]).toEqual([1, 30, 0]);
  });

  test('L1: skill comes off the Stress roll, and off its odds', () => {
    const { game, R } = battle('R B', { R: { heat: 8, has: { tuning: { stress: 1 } } } });
    expect(stressOdds(2, PACK.numbers, R.now)).toEqual({ slowed: 3 / 6, exposed: 3 / 6, meltdown: 0 });
    R.do('endActivation', { stress: 6 });
    expect(game.event('stressRolled')).toMatchObject({ excess: 2, relief: 1, result: 'exposed' });
  });

  test('L1: wear is carried in, and a lost part carries no critical effect', () => {
    const wear = {
      damage: { core: 5, head: 99 },
      criticals: ['head' as const, 'legs' as const],
      loadUses: { rightHand: 3 },
    };
    const { R, B } = battle('R . B', { R: { loads: { rightHand: 'rifle-he' }, has: { wear } } });
    expect([R.damage, R.now.criticals]).toEqual([{ core: 5, head: 5 }, ['legs']]);
    expect(() => R.fire('rifle:load', B)).toThrow('F12 loadSpent');
  });

  test('L1: a command that names a mech which is not there is refused, in a battle or out of one', () => {
    for (const { R } of [battle('R B'), skirmish('R B')])
      expect(() => R.give({ type: 'melee', target: 7 })).toThrow('noSuchMech');
  });

  const walled = {
    ...openMap('walled'),
    terrain: openMap('').terrain.with(5, 'H'.repeat(32)),
    zones: [[9, 9]] as [number, number][],
  };
  const pack = { ...PACK, maps: [...PACK.maps, walled] };
  const farExit: Goal = { kind: 'reach', exit: area([0, 19], [31, 19]), mechs: 1 };
  test.each<[string, BattleSetup, string?]>([
    ['H1 unknownMap', setupOf(), 'nowhere'],
    ['B2 missingItem', setupOf({}, { mechs: team(1, build('W', { head: 'lost' })) })],
    ['B4 overCapacity', setupOf({ reinforcement: { build: build('W', { rightArm: 'weak', rightHand: 'cannon' }) } })],
    ['L1 wreck', setupOf({ mechs: [{ build: W, wear: { damage: { core: 20 }, criticals: [], loadUses: {} } }] })],
    ['L2 smallArea', setupOf({ mechs: team(3), deployment: area([4, 4], [5, 5]) }), 'walled'],
    ['L2 areasOverlap', setupOf({ deployment: area([0, 18], [0, 0]) })],
    ['L4 lateReinforcement', setupOf({}, { reinforcement: { build: W, round: 8 } })],
    ['L3 noQuarry', aiming({ kind: 'destroy', mech: 1 })],
    ['L3 noZone', aiming({ kind: 'hold', zone: 0 })],
    ['L3 exitAtHome', aiming({ kind: 'reach', exit: area([0, 1], [0, 2]), mechs: 1 })],
    ['L3 goalOutOfReach', aiming({ kind: 'hold', zone: 0 }), 'walled'],
    ['L3 goalOutOfReach', aiming(farExit, 1)],
  ])('%s', (expected, setup, map = 'field') => {
    const refusal = battleRefusal(pack, setup, map);
    expect(`${refusal?.rule} ${refusal?.code}`).toBe(expected);
  });

  test('L3: a goal is in reach by Boosting all the way, or by flying over a wall', () => {
    expect(battleRefusal(pack, aiming(farExit, 2), 'field')).toBeNull();
    expect(
      battleRefusal(pack, setupOf({ mechs: [{ build: W, jumpJets: true }] }, {}, { goal: farExit }), 'walled'),
    ).toBeNull();
  });
});

describe('L2 Deploying', () => {
  test.each([
    [2, 5, '1010111'],
    [4, 1, '10000'],
  ])('L2: with %i against %i, the second side places first and the larger its surplus last', (first, second, order) => {
    expect(deploy(begun(setupOf({ mechs: team(first) }, { mechs: team(second) })))).toBe(order);
  });

  test('L2: a side deploys in its area, whose corners may come in any order', () => {
    const game = begun(setupOf({}, { deployment: area([11, 10], [10, 9]) }));
    expect(freeDeploymentHexes(game, 1)).toEqual([hexAt(10, 9), hexAt(11, 9), hexAt(10, 10), hexAt(11, 10)]);
    expect(() => game.give({ type: 'place', mech: 1, hex: hexAt(10, 19) })).toThrow('L2 outsideArea');
  });

  test('L2: a side that drops places last, anywhere 4 or more from every enemy', () => {
    expect(deploy(begun(setupOf({ mechs: team(2) }, { mechs: team(2), orbitalDrop: true })))).toBe('0011');
    const game = begun(setupOf({ orbitalDrop: true }));
    game.give({ type: 'place', mech: 1, hex: hexAt(9, 18) });
    expect(Math.min(...freeDeploymentHexes(game, 0).map((hex) => distance(hex, hexAt(9, 18))))).toBe(4);
    expect(() => game.give({ type: 'place', mech: 0, hex: hexAt(6, 18) })).toThrow('L2 badDrop');
  });

  test('L2: a drop goes no more than halfway to an exit', () => {
    const game = begun(
      setupOf({ orbitalDrop: true }, {}, { goal: { kind: 'reach', exit: area([0, 19], [31, 19]), mechs: 1 } }),
    );
    game.give({ type: 'place', mech: 1, hex: hexAt(9, 18) });
    expect(freeDeploymentHexes(game, 0).at(-1)).toBe(hexAt(31, 10));
  });
});

describe('L3 Goals', () => {
  test('L3: for the score it lasts its own rounds, and a draw after the bonus round fails', () => {
    const [ahead, level] = [battle('Rz . . B', { rounds: 2 }).game, battle('R . . B', { rounds: 2 }).game];
    for (const game of [ahead, level]) game.finishGame();
    expect([ending(ahead), ahead.state.round, ending(level), level.state.round]).toEqual(['0 score', 2, '1 goal', 3]);
  });

  test('L3: destroying the named mech wins at once, before Stress, and destroying another does not', () => {
    const goal: Goal = { kind: 'destroy', mech: 1 };
    const other = battle('R . B C', { goal });
    other.R.fire('rifle', other.B, KILL);
    other.game.finishGame();
    const named = battle('R . B C', { goal, R: { heat: 6 } });
    named.R.fire('rifle', named.C, KILL);
    expect([ending(other.game), other.game.state.round, ending(named.game)]).toEqual(['1 goal', 7, '0 goal']);
  });

  test.each([
    ['R z . . B', '0 goal'],
    ['R z B', '1 goal'],
    ['z . . R z . . B', '1 goal'],
  ])('L3: holding the first zone of "%s" at the end gives %s, and no zone scores', (layout, expected) => {
    const { game } = battle(layout, { goal: { kind: 'hold', zone: 0 }, rounds: 2 });
    game.finishGame();
    expect([ending(game), game.state.round, game.state.score]).toEqual([expected, 2, [0, 0]]);
  });

  test('L3: a mech leaves as its activation ends on the exit, and enough of them win at once', () => {
    const { game, R, S, B } = battle('R . . S B / T', { goal: reach(2), order: 'RBS' });
    R.move('e');
    expect(R.alive).toBe(true);
    R.do('endActivation');
    expect([R.now.status, ending(game)]).toEqual(['exited', '']);
    expect(() => B.fire('rifle', R)).toThrow('L3 targetGone');
    B.move('nw w w sw');
    B.do('endActivation');
    expect(B.alive).toBe(true);
    S.move('w');
    S.do('endActivation');
    game.reload();
    expect(ending(game)).toBe('0 goal');
  });

  test('L3: a side that fields fewer than the goal asks for needs them all, and one that melts down has not left', () => {
    const out = battle('. R . . B', { goal: reach(3) });
    out.R.do('endActivation');
    const melted = battle('. R . . B', { goal: reach(1), R: { heat: 9 } });
    melted.R.do('endActivation', { stress: 6 });
    expect([ending(out.game), ending(melted.game)]).toEqual(['0 goal', '1 wipeOut']);
  });

  test.each([
    [{}, '1 goal'],
    [{ reinforcement: { build: W } }, ''],
  ])('L3: it fails at once when too few are left to get out, counting one to come: %#', (first, expected) => {
    const { game, R, B } = battle('R S . . B', { goal: reach(2), order: 'B', first });
    B.fire('rifle', R, KILL);
    expect(ending(game)).toBe(expected);
  });

  test('L3: surviving needs one mech at the end, and a wipe-out ends any battle though a reinforcement is due', () => {
    const lasted = battle('R S . B', { goal: { kind: 'survive' }, rounds: 2, S: { is: ['dead'] } });
    lasted.game.finishGame();
    const { game, R, B } = battle('R . B z', {
      goal: { kind: 'hold', zone: 0 },
      second: { reinforcement: { build: W, round: 2 } },
    });
    R.fire('rifle', B, KILL);
    expect([ending(lasted.game), ending(game)]).toEqual(['0 goal', '0 wipeOut']);
  });

  test('L3: if both sides lose their last mech together, the first side loses', () => {
    const { game, R } = battle('R B', {
      goal: { kind: 'destroy', mech: 0 },
      first: { bombardments: 1 },
      R: { left: { core: 1 } },
      B: { left: { core: 1 } },
    });
    R.give({ type: 'bombard', hex: R.now.hex }, { location: [1, 1], penetration: [6, 6], damage: [1, 1, 1, 1, 1, 1] });
    expect(ending(game)).toBe('1 wipeOut');
  });

  test('L3: the outcome has the wear, fate and spending of each mech, and conceding is a withdrawal', () => {
    const { game, R, B } = battle('R S . B C', {
      first: { reinforcement: { build: W } },
      R: {
        loads: { rightHand: 'rifle-ap' },
        criticals: ['legs'],
        has: { uses: { corePower: 2, shield: 1 }, wear: { damage: { head: 2 }, criticals: [], loadUses: {} } },
      },
      S: { heat: 9 },
    });
    R.give({ type: 'corePower' });
    R.fire('rifle:load', B, KILL, { stress: 6 });
    R.give({ type: 'reinforce' });
    game.give({ type: 'place', mech: 4, hex: 0 });

    expect(battleOutcome(game.state)).toBeNull();
    game.give({ type: 'concede', side: 0, scope: 'match' });
    const untouched = { damage: {}, criticals: [], loadUses: {} };
    const lost = { wear: { ...untouched, damage: { core: 20 } }, spent: {} };
    expect(battleOutcome(game.state)).toEqual({
      result: 'withdrew',
      rounds: 1,
      bombardments: 0,
      reinforced: true,
      mechs: [
        [
          {
            fate: 'standing',
            wear: { damage: { head: 2 }, criticals: ['legs'], loadUses: { rightHand: 1 } },
            spent: { corePower: 1 },
          },
          { ...lost, fate: 'meltdown' },
        ],
        [
          { ...lost, fate: 'destroyed' },
          { fate: 'standing', wear: untouched, spent: {} },
        ],
      ],
    });
  });

  test("L3: the second side's withdrawal wins the battle, even during deployment", () => {
    const game = begun(setupOf());
    game.give({ type: 'concede', side: 1, scope: 'game' });
    expect(battleOutcome(game.state)).toMatchObject({ result: 'won', rounds: 0 });
  });
});

describe('L4 Reinforcements', () => {
  test('L4: one that is due is placed in its area as the round begins, and acts last', () => {
    const { game } = battle('R . B', { second: { reinforcement: { build: W, round: 2 } }, order: 'BR' });
    game.finishRound();
    game.reload();
    expect(game.asked).toBe('placement 1');
    expect(() => game.give({ type: 'place', mech: 2, hex: 0 })).toThrow('I2 outsideRows');
    game.give({ type: 'place', mech: 2, hex: hexAt(0, 19) });
    expect([game.state.order, game.asked]).toEqual([[1, 0, 2], 'activation B']);
    expect(() => game.give({ type: 'reinforce' })).toThrow('L4 noUses');
    game.finishRound();
    expect(game.state.mechs).toHaveLength(3);
  });

  test("L4: a Quick action calls one, once for the side, and its Ability works without waking its ally's", () => {
    const { game, R, S } = battle('R S . B', {
      first: { reinforcement: { build: W } },
      S: { pilot: { faction: 'Other' } },
    });
    R.give({ type: 'reinforce' });
    game.give({ type: 'place', mech: 3, hex: 0 });
    expect([game.asked, game.activation.actionsLeft]).toEqual(['activation R', 1]);
    expect(game.state.mechs.map(({ abilityThrough }) => abilityThrough)).toEqual([null, null, null, 0]);
    R.do('endActivation');
    expect(() => S.give({ type: 'reinforce' })).toThrow('L4 noUses');
  });

  test('L4: with no room in the area it cannot be called, or waits', () => {
    const deployment = area([6, 8]);
    const called = battle('R . B', { first: { deployment, reinforcement: { build: W } } });
    expect(() => called.R.give({ type: 'reinforce' })).toThrow('L4 noRoom');
    const { game, R } = battle('R . B', { first: { deployment, reinforcement: { build: W, round: 2 } } });
    game.finishRound();
    R.move('e');
    game.finishRound();
    // Its one free hex is no choice.
    expect([game.state.round, game.state.mechs[2]?.hex, game.asked]).toEqual([3, hexAt(6, 8), 'activation R']);
  });

  test('L4, K: it acts last in the alternating order too', () => {
    const { game, R, B, C } = battle('R . B C', {
      options: { activationOrder: 'alternating' },
      first: { reinforcement: { build: W } },
    });
    R.give({ type: 'reinforce' });
    game.give({ type: 'place', mech: 3, hex: 0 });
    R.do('endActivation');
    game.give({ type: 'activate', mech: B.id });
    B.fire('rifle', R, MISS);
    B.do('endActivation');
    C.do('endActivation');
    expect(game.asked).toBe('activation W');
  });
});
