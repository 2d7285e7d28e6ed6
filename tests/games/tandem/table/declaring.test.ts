import { Desk } from './desk';
import { expect, test } from 'vitest';
import { gistOf } from '../../../../src/games/tandem/table/declare/gist';
import { declare } from '../../../../src/games/tandem/table/intents';
import { trackOf } from '../../../../src/games/tandem/table/track/groups';
import { duel, mission } from '../../../support/tandemStage';

const gists = (game: any, seat: any) =>
  (['swift', 'normal', 'slow'] as const).map((speed) => gistOf(game, { unit: 0, seat }, speed).lines.join(' ').trim());
const names = (places: any[]) => places.map(({ unit, seat, standing }) => `${unit} ${seat} ${standing}`);

test('T4: everyone is Normal until changed, and the track shows the order that would result', () => {
  const desk = new Desk(duel('a . x'));
  declare(desk.view, 'swift', { unit: 0, seat: 'pilot' });
  const { speeds, undeclared } = trackOf(desk.game.state, desk.draft.declarations);
  expect([speeds.swift, speeds.normal].map(names)).toEqual([['0 pilot planned'], ['0 operator planned']]);
  expect(names(undeclared)).toEqual(['1 operator waiting', '1 pilot waiting']);
  declare(desk.confirm().view, 'swift');
  expect(names(trackOf(desk.confirm().game.state).speeds.swift)).toEqual([
    '0 pilot now',
    '1 operator waiting',
    '1 pilot waiting',
  ]);
});

test('T30: a mark is on the track for the next round, and then among the turns', () => {
  const game = duel('a . . . . . x', { a: { orders: ['airstrike'] } }).turn('a', 'operator');
  game.do(game.callOn('airstrike', game.unit('x').square));
  expect(trackOf(game.state)).toMatchObject({ landing: [], later: [{ order: 'airstrike' }] });
  expect(trackOf(game.endRound().state)).toMatchObject({ landing: [{ order: 'airstrike' }], later: [] });
});

test('each speed names the chief thing that it gains', () => {
  expect(gists(duel('a x'), 'pilot')[1]).toBe('Beam Sword 50% to hit');
  expect(gists(duel('a . . x'), 'pilot')).toEqual([
    'Punch move, 1 Heat',
    'Beam Sword move, 1 Heat',
    'Beam Sword after a move',
  ]);
  expect(gists(duel('a . . . . . . . . . x'), 'pilot')).toEqual([
    'Move, or a Swift Action',
    'Move, then a Swift Action',
    'Move, then a Normal Action',
  ]);
  expect(gists(duel('a . . x', { a: { orders: ['airstrike'] } }), 'operator')).toEqual([
    'Aim Scan',
    'Nothing more',
    'Plasma Cannon or 1 Order',
  ]);
});

test('T29: the Pilot of a spare sits the round out, and is not shown as still to declare', () => {
  const game = mission('a . . x\nb . . .', {}, { level: 1 }).set('a', { status: 'destroyed' }).turn('a', 'operator');
  game.do({ type: 'callSpare', chassis: 'bear', square: 1 });
  const { undeclared, sittingOut } = trackOf(game.state);
  expect([undeclared, sittingOut].map(names)).toEqual([[], ['0 pilot waiting']]);
});
