import { expect, test } from 'vitest';
import { turnOrder } from '../../../../src/engine/tandem/turn/order';
import { FAILED, hit } from '../../../support/tandemGame';
import { duel, mission } from '../../../support/tandemStage';

const named = (game: any, { unit, seat }: any) => `${Object.keys(game.names)[unit]} ${seat}`;

function turnsTaken(game: any) {
  const taken = [];
  for (; game.decision.kind === 'turn'; game.do({ type: 'endTurn' })) taken.push(named(game, game.decision));
  return taken;
}

test('T4 the sides of a duel declare first in turn, from the winner of the ties', () => {
  const game = duel('a . . . . x');
  expect([game.decision.side, game.endRound().decision.side, game.endRound().decision.side]).toEqual([0, 1, 0]);
});

test('T4 the GM declares first in every round of a mission', () => {
  const game = mission('a . . . . x');
  expect([game.decision.side, game.endRound().decision.side]).toEqual([1, 1]);
});

test('T4 a side declares once for each of its characters, and for nobody else', () => {
  const game = duel('a . . . . x');
  const [pilot, operator] = [{ seat: 'pilot' }, { seat: 'operator' }].map((each) => ({
    unit: 0,
    speed: 'slow',
    ...each,
  }));
  for (const declarations of [[pilot], [pilot, pilot], [pilot, { ...operator, unit: 1 }], [pilot, operator, operator]])
    expect(game.refused({ type: 'declare', declarations } as any)).toBe('T4 notEveryone');
  expect(game.refused({ type: 'endTurn' })).toBe('T5 notNow');
});

test('T5 turns go by speed, then by the Pilot’s Prowess, then by the ties, with an Operator before their Pilot', () => {
  const game = duel('a b . . x y', { b: { prowess: 8, precision: 18 }, y: { prowess: 12 } });
  game.declare({ a: 'normal', b: ['swift', 'normal'], x: 'normal', y: ['normal', 'slow'] });
  const track = turnOrder(game.state).map((each) => named(game, each));
  const order = ['b pilot', 'y pilot', 'a operator', 'a pilot', 'x operator', 'x pilot', 'b operator', 'y operator'];
  expect([track, turnsTaken(game)]).toEqual([order, order]);
});

test('T5 in a duel the winner of the roll takes the highest tie, and the other side the next', () => {
  const mirrored = duel('a b . . x y', { b: { prowess: 14 }, y: { prowess: 14 } });
  expect(mirrored.battle.ranking).toEqual([...'byxa'].map(mirrored.id));
  const career = mission('a b . . x y', { b: { prowess: 14 }, x: { prowess: 10 }, y: { prowess: 14 } });
  expect(career.battle.ranking).toEqual([...'byax'].map(career.id));
});

test('T5 the track shows the order that proposed declarations would give', () => {
  const game = duel('a . . . . x');
  const proposed = [
    { unit: 0, seat: 'pilot', speed: 'swift' } as const,
    { unit: 0, seat: 'operator', speed: 'slow' } as const,
  ];
  expect(turnOrder(game.state, proposed)).toEqual(proposed);
});

test.each([
  ['swift', ['punch']],
  ['normal', ['punch', 'beam-sword']],
  ['slow', ['punch', 'beam-sword', 'warhammer']],
] as const)('T6 a Pilot who declared %s may attack with %s', (speed, weapons) => {
  const game = duel('a x', { a: { additions: ['warhammer'] } }).turn('a', 'pilot', speed);
  const refusals = ['punch', 'beam-sword', 'warhammer'].map((weapon) => game.refused(game.attackOn('x', weapon)));
  expect(refusals).toEqual([0, 1, 2].map((index) => (index < weapons.length ? null : 'T6 tooSlow')));
});

test('T6 there is one Action a turn, and an Operator’s turn ends with it', () => {
  const game = duel('. a x').turn('a', 'operator').do({ type: 'aim' });
  expect(game.decision).toMatchObject({ unit: 0, seat: 'pilot' });
  expect(game.attack('x', 'punch', FAILED).refused({ type: 'aim' })).toBe('T6 acted');
});

test('T7 a move leaves only an Action faster than the one declared', () => {
  const after = (speed: any) =>
    duel('a . x', { a: { additions: ['warhammer'] } })
      .turn('a', 'pilot', speed)
      .move('e');
  expect(after('swift').told('turnEnded')).toHaveLength(1);
  const [normal, slow] = [after('normal'), after('slow')];
  expect(['punch', 'beam-sword'].map((weapon) => normal.refused(normal.attackOn('x', weapon)))).toEqual([
    null,
    'T7 movedFirst',
  ]);
  expect(['beam-sword', 'warhammer'].map((weapon) => slow.refused(slow.attackOn('x', weapon)))).toEqual([
    null,
    'T7 movedFirst',
  ]);
});

test('T7 for 1 Heat a move leaves the Action as declared, and there is still only one', () => {
  const game = duel('a . x').turn('a', 'pilot', 'normal').move('e', { free: true });
  expect([game.heat('a'), game.refused(game.attackOn('x', 'beam-sword'))]).toEqual([7, null]);
  expect(game.refused(game.steps('w', { free: true }))).toBe('T7 moved');
});

test('T7 a move after the Action is paid for only if the Action took all the time declared', () => {
  const after = (weapon: string) => duel('. a x').turn('a', 'pilot', 'normal').attack('x', weapon, FAILED);
  const refusals = (game: any) => [false, true].map((free) => game.refused(game.steps('w', { free })));
  expect(refusals(after('beam-sword'))).toEqual(['T7 mustPay', null]);
  expect(refusals(after('punch'))).toEqual([null, 'T7 needless']);
});

test('T7 an Operator does not move the mech', () => {
  const game = duel('a . x').turn('a', 'operator');
  expect([game.refused(game.steps('e')), game.refused({ type: 'land', square: 1 })]).toEqual([
    'T7 notPilot',
    'T7 notPilot',
  ]);
});

test('T8 a round begins with drones, then the damage for 0 Heat, then fresh Reactions', () => {
  const game = duel('a . . . . x').set('a', { drone: 'repair-drone', damage: 9, heatSpent: 8 });
  game.endRound({ repair: 2 });
  const told = game.events
    .map(({ type }) => type)
    .filter((type) => ['repaired', 'damaged', 'upkeepDone'].includes(type));
  expect([told, game.metal('a')]).toEqual([['repaired', 'upkeepDone', 'upkeepDone', 'damaged', 'upkeepDone'], 2]);
});

test('T9 the crew of a mech at 0 Metal has no more turns', () => {
  const game = duel('a x . y').set('x', { damage: 7 }).turn('a', 'pilot').attack('x', 'beam-sword', hit(1));
  expect([game.unit('x').status, game.metal('x')]).toEqual(['destroyed', 0]);
  expect(turnsTaken(game)).toEqual(['a pilot', 'y operator', 'y pilot']);
});

test('T10 a cost is paid in full or not at all, and Heat does not come back', () => {
  const game = duel('a x .', { a: { additions: ['plasma-cutter'] } })
    .set('a', { heatSpent: 7 })
    .turn('a', 'pilot');
  expect(game.refused(game.attackOn('x', 'plasma-cutter'))).toBe('T10 noHeat');
  expect(game.endRound().heat('a')).toBe(1);
});

test('T10 a mech at 0 Heat takes 1 damage as each round begins, and can be lost to it', () => {
  const game = duel('a . . x').set('a', { heatSpent: 8, damage: 8 }).endRound();
  expect(game.metal('a')).toBe(1);
  expect([game.endRound().unit('a').status, game.battle.score]).toEqual(['destroyed', [0, 1]]);
  expect(game.decision).toMatchObject({ kind: 'declare', side: 1 });
});
