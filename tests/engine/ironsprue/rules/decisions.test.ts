import { ironsprueRules } from '../../../../src/engine/ironsprue/rules';
import { expect, test } from 'vitest';
import { evolve } from '../../../../src/engine/ironsprue/evolve';
import { actionOptions, actionRefusal, optionsFor } from '../../../../src/engine/ironsprue/flow/options';
import type { Command } from '../../../../src/engine/ironsprue/model/commands';
import { present } from '../../../../src/engine/core/inconsistency';
import { copyState } from '../../../../src/engine/ironsprue/model/state';
import { type Action, ACTIONS } from '../../../../src/engine/ironsprue/model/terms';
import { step } from '../../../../src/engine/core/step';
import { MISS, misses, rolls } from '../../../support/dice';
import { type Game, match } from '../../../support/game';
import { type MechSetup, skirmish } from '../../../support/skirmish';

const BOXED_IN = '. H H / H R B / . H H';
const options = (game: Game) => optionsFor(game, present(game.decision, 'decision'));

test('A4: an attack is declared, defended, paid for, resolved, answered and then rolls for Stress', () => {
  const { game, R, B, C } = skirmish('R . B C', {
    R: { heat: 6 },
    B: { is: ['prepared'] },
    C: { is: ['prepared'], pilot: { bond: 'B' } },
  });
  R.fire('rifle', B);
  B.evade({ condition: 1 }, MISS);
  C.backupFire('rifle', { condition: 1 }, MISS, { stress: 1 });
  const order = [
    'attackDeclared',
    'defenceRaised',
    'heatChanged',
    'hitRolled',
    'heatChanged',
    'hitRolled',
    'stressRolled',
    'heatChanged',
  ];
  const told = game.record.slice(-3).flatMap(({ events }) => events.map(({ type }) => type));
  expect(told.filter((type) => order.includes(type))).toEqual(order);
});

test('A4: a late, misshapen or untimely command is refused, and rolls nothing', () => {
  const { game } = skirmish('R . B');
  const refusal = (late: number, command: object) =>
    step(ironsprueRules, game, game.state.decisions - late, command as Command, rolls()).refusal?.code;
  expect(refusal(1, { type: 'brace' })).toBe('stale');
  expect(refusal(0, { type: 'lockOn', target: 12 })).toBe('malformed');
  expect(refusal(0, { type: 'push' })).toBe('wrongMoment');
});

test('A4: the record keeps nothing of a command that its giver could change afterwards', () => {
  const { game, R } = skirmish('R');
  const route = R.route('e e');
  R.give({ type: 'move', route });
  route.pop();
  expect(game.event('moveDeclared').route).toHaveLength(2);
});

test('A4: an event that ends something other than what is in progress is an error', () => {
  expect(() => evolve(copyState(skirmish('R').game.state), { type: 'attackEnded', mech: 0 })).toThrow(
    'no attack to end',
  );
});

test('E1: a boxed-in mech can still act, and its activation ends by itself with its last action', () => {
  const { game, R } = skirmish(BOXED_IN);
  expect(options(game).filter(({ type }) => type === 'move' || type === 'charge')).toEqual([]);
  R.do('brace');
  R.do('prepare');
  expect(game.asked).toBe('activation S');
});

test('E1, F9: with no actions left, a Prone mech is still asked whether to stand', () => {
  const { game, R } = skirmish('R', { R: { is: ['prone'] } });
  R.do('brace');
  R.do('prepare');
  expect(options(game)).toEqual([{ type: 'stand' }, { type: 'endActivation' }]);
});

test('F11: a strike with only one part to name and no Grapple is made unasked', () => {
  const torso = { head: 0, rightArm: 0, leftArm: 0, legs: 0, back: 0 };
  const { game, R, B } = skirmish('R B', { R: { left: { rightArm: 0, leftArm: 0 } }, B: { left: torso } });
  R.melee(B, { condition: 1, hit: 15, penetration: 5, damage: 2 }, misses(3));
  expect([B.damage.core, game.asked]).toEqual([2, 'activation R']);
});

test.each<[Action, string, MechSetup, string]>([
  ['fire', 'R . B', { rightHand: 'sword' }, 'E4 noWeapon'],
  ['fire', 'R . B', { left: { rightArm: 0 } }, 'F7 weaponLost'],
  ['fire', 'R', {}, 'F1 outOfRange'],
  ['fire', 'R H B', {}, 'H4 noSight'],
  ['fire', 'R', { leftHand: 'pistol', left: { rightArm: 0 } }, 'F1 outOfRange'],
  ['aimedShot', 'R . . . H B', { rightHand: 'pistol', leftHand: 'rifle' }, 'H4 noSight'],
  ['overwatch', 'R', { rightHand: null }, 'E4 noWeapon'],
  ['barrage', 'R . B', {}, 'E5 oneWeapon'],
  ['barrage', 'R . . . . B', { leftHand: 'pistol' }, 'E5 noTargets'],
  ['lockOn', 'R', {}, 'E3 beyondSensors'],
  ['lockOn', 'R . B', { left: { head: 0 } }, 'F7 noHead'],
  ['vent', 'R', {}, 'E3 noHeat'],
  ['melee', 'R . B', {}, 'E8 notAdjacent'],
  ['charge', 'R . . . . . . B', {}, 'E9 noCharge'],
  ['charge', 'R . B', { is: ['prone'] }, 'F9 prone'],
  ['stabilize', 'R', {}, 'E10 nothingToStabilize'],
])('E1: %s in "%s" with %j is closed, because of %s', (action, layout, R, reason) => {
  const { game } = skirmish(layout, { R });
  const refusal = actionRefusal(game, action);
  expect([`${refusal?.rule} ${refusal?.code}`, actionOptions(game, action)]).toEqual([reason, []]);
});

test('E1: an action that cannot be afforded says so before anything else', () => {
  const { game, R } = skirmish('R');
  R.do('brace');
  expect([actionRefusal(game, 'brace')?.code, actionRefusal(game, 'melee')?.code]).toEqual([
    'repeated',
    'noFullAction',
  ]);
});

test('E1: each action offers every weapon, ammunition, target and part that is legal, and no other', () => {
  const R: MechSetup = { leftHand: 'laser', criticals: ['core', 'legs'], heat: 1 };
  const { game } = skirmish('R B . . C / . . . . . . .1', { R, B: { left: { head: 0 } } });
  expect(Object.fromEntries(ACTIONS.map((action) => [action, actionOptions(game, action).length]))).toEqual({
    fire: 3 * 2,
    boost: 1,
    lockOn: 2,
    brace: 1,
    vent: 1,
    prepare: 1,
    barrage: 2 * 4 * 2,
    aimedShot: 3 * (5 + 6),
    overwatch: 2 * 2 * 12,
    melee: 1,
    charge: 5,
    stabilize: 2,
  });
});

test('I1, I2, K: the answers offered before play are the four trios, the two ends, and each mech on each free hex', () => {
  const game = match();
  expect(options(game)).toHaveLength(4);
  game.give({ type: 'pickTeam', team: [0, 1, 2], loads: [] });
  game.give({ type: 'pickTeam', team: [0, 1, 2], loads: [] }, { rollOff: [2, 1] });
  expect(options(game)).toHaveLength(2);
  game.give({ type: 'chooseEnd', end: 'top' });
  expect(options(game)).toHaveLength(3 * 64);
  expect(options(skirmish('', { options: { activationOrder: 'alternating' } }).game)).toHaveLength(3);
});

test('E2: a reaction may always be passed', () => {
  const { game, R, B, C } = skirmish('R . B C', {
    B: { is: ['prepared'], leftHand: 'shield' },
    C: { is: ['prepared'], pilot: { bond: 'B' } },
  });
  R.fire('rifle', B);
  expect(options(game)).toMatchObject([{ kind: 'evade' }, { kind: 'guard' }, { type: 'pass' }]);
  B.do('pass', MISS);
  expect(options(game)).toEqual([{ type: 'backupFire', ...C.gun('rifle') }, { type: 'pass' }]);
});
