import { expect, test } from 'vitest';
import { chanceToPass, processingContest } from '../../../../src/engine/overcharge/unit/checks';
import { speedOf } from '../../../../src/engine/overcharge/unit/stats';
import { frozenOverchargePack } from '../../../support/overchargeGame';
import { duel } from '../../../support/overchargeStage';

const fitted = (system: string, picture = 'a b W p', builds: any = {}) =>
  duel(picture, { ...builds, a: { systems: [system], ...builds.a } }).turn('a');
function used(system: string, builds = {}, picture?: string) {
  const game = fitted(system, picture, builds);
  return game.do(game.techOn(system, 'p'), { check: 6 });
}

test.each([
  [0, 0, 4],
  [3, 0, 3],
  [1, 2, 5],
])('O3, O29 with Processing %i against %i, a tech action needs a %i and no sight', (mine, theirs, face) => {
  const game = () => fitted('reactor-spike', undefined, { a: { processing: mine }, p: { processing: theirs } });
  expect([face - 1, face].map((check) => game().do(game().techOn('reactor-spike', 'p'), { check }).heat('p'))).toEqual([
    0, 2,
  ]);
  expect(chanceToPass(processingContest(game().pack, game().unit('a'), game().unit('p')))).toBe((7 - face) / 6);
});

test('O20, O29 a contest against the Stunned succeeds with no roll', () => {
  const game = fitted('reactor-spike').set('p', { stunned: true });
  expect([game.do(game.techOn('reactor-spike', 'p')).heat('p'), chanceToPass(null)]).toEqual([2, 1]);
});

test('O21, O29 a tech action needs a mech of the right side within Sensors, which is not Shut Down', () => {
  const game = fitted('reactor-spike', 'a b s . . . p q').set('s', { shutDown: true });
  const refusals = [...'pqbsP'].map((name) => game.refused(game.techOn('reactor-spike', name)));
  expect(refusals).toEqual([null, 'O29 outOfRange', 'O29 wrongSide', 'O21 shutDown', 'O29 noTarget']);
  expect(
    fitted('sensor-mast', 'a . . . . . . q', { a: { systems: ['sensor-mast', 'reactor-spike'] } }).refused({
      type: 'tech',
      system: 'reactor-spike',
      unit: 2,
    }),
  ).toBeNull();
});

test('O20 a stun takes the victim’s next turn, and cannot be repeated until it has had a free one', () => {
  const game = used('blackout');
  expect(game.unit('p').stunned).toBe(true);
  game.turn('a');
  expect([game.unit('p').stunned, game.refused(game.techOn('blackout', 'p'))]).toEqual([false, 'O20 stunProof']);
  expect(game.turn('p').turn('a').refused(game.techOn('blackout', 'p'))).toBeNull();
});

test('O20, O21, O29 tech may Shut Down an enemy who could be Stunned, and that clears its Heat', () => {
  const system = { id: 'switch', name: 'Switch', effect: 'tech', ap: 2, result: 'shutDown' } as const;
  const pack = { systems: [...frozenOverchargePack.systems, system] };
  const game = duel('a b W p q', { a: { systems: ['switch'] } }, { pack }).turn('a');
  game.set('p', { heat: 2 }).set('q', { stunProof: true });
  expect(game.refused(game.techOn('switch', 'q'))).toBe('O20 stunProof');
  game.do(game.techOn('switch', 'p'), { check: 6 });
  expect([game.unit('p').shutDown, game.heat('p')]).toEqual([true, 0]);
  expect(game.turn('p').refused({ type: 'overcharge' })).toBe('O21 shutDown');
  expect(game.do({ type: 'bootUp' }).unit('p').shutDown).toBe(false);
});

test('O19, O29 tech may knock a mech Prone, once', () => {
  const game = used('gyro-scrambler');
  expect([game.unit('p').prone, game.refused(game.techOn('gyro-scrambler', 'p'))]).toEqual([true, 'O29 noUse']);
});

test('O28, O29 a jam stops ranged weapons for the victim’s turn, unless Stabilize ends it', () => {
  const jammed = () => used('signal-jammer', {}, 'a . p').turn('p');
  const shot = (game: any) => game.refused(game.fightWith('rivet-gun', 'a'));
  expect([
    shot(jammed()),
    shot(jammed().do({ type: 'endEffect', effect: 'jammed' })),
    shot(jammed().turn('a').turn('p')),
  ]).toEqual(['O29 jammed', null, null]);
  expect(jammed().refused({ type: 'endEffect', effect: 'slowed' })).toBe('O28 noEffect');
});

test('O29 the slowed lose Speed, and at 0 cannot move', () => {
  const game = used('tar-code', {}, 'a . . p');
  expect(speedOf(game, game.unit('p'))).toBe(2);
  game.turn('p').set('p', { effects: [{ kind: 'slowed', amount: 9, turns: 1 }] });
  expect(game.refused(game.steps('w'))).toBe('O23 noSpeed');
});

test('O29 the exposed lose their Hull, and what costs no AP is used once a turn', () => {
  const game = used('flaw-finder', { p: { hull: 3 } }, 'a . p');
  expect([game.ap, game.refused(game.techOn('flaw-finder', 'p')), game.fight('rivet-gun', 'p', 2).hp('p')]).toEqual([
    3,
    'O29 once',
    18,
  ]);
});

test('O29 the burning take Heat as each of three turns begins', () => {
  const game = used('furnace-worm');
  expect([1, 2, 3, 4].map(() => game.turn('a').turn('p').heat('p'))).toEqual([2, 3, 3, 3]);
});

test('O29 tech on one’s own side needs no contest, and a shield on oneself outlasts the turn', () => {
  const game = fitted('shield-caster', 'a . p');
  expect(game.refused(game.techOn('shield-caster', 'p'))).toBe('O29 wrongSide');
  expect(game.do(game.techOn('shield-caster', 'a')).turn('p').fight('rivet-gun', 'a', 3).hp('a')).toBe(18);
  expect(game.turn('a').turn('p').unit('a').effects).toEqual([]);
});

test('O16, O29 a repair stops at full HP, and a directive’s Limited uses are the pilot’s', () => {
  const game = fitted('patch-swarm', undefined, { a: { directive: 'stoker' } }).set('b', { damage: 3, heat: 3 });
  expect(['patch-swarm', 'stoker'].map((system) => game.refused(game.techOn(system, 'a')))).toEqual([
    'O29 noUse',
    'O29 noUse',
  ]);
  game.do(game.techOn('patch-swarm', 'b')).do(game.techOn('stoker', 'b'));
  expect([game.hp('b'), game.heat('b'), game.unit('A').gear.at(-1)!.spent]).toEqual([20, 1, 1]);
});
