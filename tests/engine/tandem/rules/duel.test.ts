import { expect, test } from 'vitest';
import { tandemRules } from '../../../../src/engine/tandem/rules';
import { FAILED, frozenTandemPack, mapOf, planOf, PLAYERS, TandemGame } from '../../../support/tandemGame';
import { duel } from '../../../support/tandemStage';

const MAP = mapOf(['1.......2', '1...B...2', '1.......2']);
const numbers = { ...frozenTandemPack.numbers, duel: { ...frozenTandemPack.numbers.duel, rounds: 1 } };
const unbegun = () =>
  new TandemGame({ ...frozenTandemPack, numbers, maps: [MAP] }, undefined, { a: 0, b: 1, x: 2, y: 3 });
const begin = (more = {}): any => ({
  type: 'beginDuel',
  players: PLAYERS,
  map: 'test',
  level: 0,
  duels: 1,
  dealt: [null, null],
  ...more,
});
/** Each crew's characters roll 3 and 6, then 12 and 9. */
const STATS = { stat: [1, 2, 4, 3, 1, 2, 4, 3].flatMap((face) => [face, face, face]) };
const ready = (more = {}) => [1, 2].map(() => ({ ...planOf(), orders: ['turret'], ...more }));
const muster = (pilotRoll: number, more = {}): any => ({
  type: 'muster',
  crews: [1, 2].map(() => ({ ...planOf(more), pilotRoll })),
});
const dealt = (more = {}, ties = [5, 5, 3, 9]) =>
  unbegun().do(begin({ dealt: [ready(), ready()], ...more }), { ...STATS, ties });
const deployed = (game: TandemGame) => game.do(game.options[0]!).do(game.options[0]!);

test('T1, T30 both sides get the same rolls, and each then says who takes which seat', () => {
  const game = unbegun().do(begin(), STATS);
  expect([game.decision, game.state.rolls[0]![1].prowess]).toEqual([
    { kind: 'muster', side: 0 },
    { faces: [4, 4, 4], total: 12 },
  ]);
  expect(game.options.map((option) => game.refused(option))).toEqual(new Array(6).fill(null));
  game.do(muster(0)).do(muster(1));
  expect(['a', 'x'].map((name) => [game.unit(name).spec.prowess, game.unit(name).spec.precision])).toEqual([
    [3, 9],
    [12, 6],
  ]);
});

test('T1 dealt crews take the better seating and their Orders, and go straight to the board', () => {
  const game = dealt();
  expect([game.decision.kind, game.unit('a').spec.prowess, game.unit('y').orders]).toEqual(['deploy', 12, ['turret']]);
});

test.each([
  [0, { additions: ['thrusters'] }, 'T30 tooManyAdditions'],
  [1, { additions: ['thrusters'] }, null],
  [1, { additions: ['turret-gun'] }, 'T27 noAddition'],
  [1, { additions: ['boost-jump'] }, 'T27 noAddition'],
  [4, { additions: new Array(7).fill('thrusters') }, 'T21 noSlot'],
  [3, { custom: 'boost-jump' }, 'T29 noCustom'],
  [4, { custom: 'boost-jump' }, null],
  [4, { custom: 'thrusters' }, 'T29 noCustom'],
  [0, { chassis: 'tank' }, 'T21 noChassis'],
])('T30 at level %i a crew with %j gives %s', (level, crew, refusal) => {
  expect(unbegun().do(begin({ level }), STATS).refused(muster(0, crew))).toBe(refusal);
  expect(unbegun().refused(begin({ level, dealt: [null, ready(crew)] }))).toBe(refusal);
});

test('T30 a duel needs a duel map and two crews a side, and begins once', () => {
  const refusals = [begin({ map: 'moon' }), begin({ dealt: [ready().slice(1), null] }), { type: 'endTurn' }].map(
    (each) => unbegun().refused(each),
  );
  expect([...refusals, dealt().refused(begin())]).toEqual(['T30 noMap', 'T30 crewCount', 'T30 noGame', 'T30 begun']);
  expect(unbegun().refused({ type: 'beginCareer', players: PLAYERS, crews: 2, dealt: null })).toBe('T30 noMissions');
});

test('T19 an Operator’s Orders are worth up to 10 + their level', () => {
  const game = unbegun()
    .do(begin({ level: 2 }), STATS)
    .do(muster(0))
    .do(muster(0));
  const strikes = new Array(4).fill('orbital-strike');
  const refusals = [[strikes, []], [[...strikes, 'smoke-screen'], []], [['nuke'], []], [[]]].map((loadouts) =>
    game.refused({ type: 'chooseOrders', loadouts }),
  );
  expect(refusals).toEqual([null, 'T19 overPoints', 'T20 noOrder', 'T19 crewCount']);
  expect(game.options.filter((option) => game.refused(option))).toEqual([]);
});

test('T5, T30 the higher d20 wins the ties, deploys first at the first end, and declares first', () => {
  const game = dealt();
  expect([game.battle.tieWinner, game.decision]).toEqual([1, { kind: 'deploy', side: 1, units: [2, 3] }]);
  expect([[0, 8], [0, 0], [0], [0, 64]].map((squares) => game.refused({ type: 'deploy', squares }))).toEqual([
    'T30 notDeployment',
    'T3 notEveryMech',
    'T3 notEveryMech',
    null,
  ]);
  expect([deployed(game).decision, game.battle.ranking]).toEqual([{ kind: 'declare', side: 1 }, [2, 3, 0, 1]]);
});

test.each([
  ['a B . . x', [2, 0]],
  ['a . B x .', [0, 2]],
  ['a B x . .', [0, 0]],
  ['a . B . x', [0, 0]],
])('T30 on %j the beacon scores %j', (picture, score) => {
  expect(duel(picture).endRound().battle.score).toEqual(score);
});

test('T30 a lost mech scores 1, and is replaced by a stock one with the Orders that were left', () => {
  const game = duel('a x', { x: { additions: ['extra-plating'], orders: ['turret', 'airstrike'] } }).set('x', {
    damage: 12,
    orders: ['turret'],
  });
  game.turn('a', 'pilot').attack('x', 'beam-sword', FAILED).endRound();
  expect([game.battle.score, game.decision]).toEqual([[1, 0], { kind: 'deploy', side: 1, units: [1] }]);
  game.do(game.options[0]!);
  expect([game.metal('x'), game.unit('x').orders, game.unit('x').square, game.battle.round]).toEqual([
    10,
    ['turret'],
    67,
    2,
  ]);
});

test('T30 a replacement whose deployment squares are taken begins on the nearest free one', () => {
  const game = duel('a x . . . .', {}, { pack: { maps: [mapOf(['2....1'])] } }).set('x', { damage: 9 });
  expect(game.turn('a', 'pilot').attack('x', 'beam-sword', FAILED).endRound().unit('x')).toMatchObject({
    status: 'standing',
    square: 1,
  });
});

test('T30 after six rounds the score decides, then Metal share, and then it is a draw', () => {
  const resultOf = (game: TandemGame) => [1, 2, 3, 4, 5, 6].map(() => game.endRound()).at(-1)!.state.result;
  expect(resultOf(duel('a B . x').set('a', { damage: 9 }))).toEqual({ winner: 0, cause: 'score' });
  expect(
    resultOf(
      duel('a . . x', { x: { chassis: 'bear' } })
        .set('a', { damage: 2 })
        .set('x', { damage: 2 }),
    ),
  ).toEqual({ winner: 1, cause: 'metalShare' });
  expect(resultOf(duel('a . . x'))).toEqual({ winner: null, cause: 'draw' });
});

test('T30 a match is two duels with the roles swapped, fresh mechs and Orders, and the scores added', () => {
  const game = deployed(dealt({ duels: 2 }))
    .set('a', { square: 35, damage: 5 })
    .endRound();
  expect([game.decision, game.metal('a'), game.state.result]).toEqual([{ kind: 'loadout', side: 1 }, 10, null]);
  deployed(deployed(game));
  expect([game.battle.tieWinner, game.unit('a').square, game.battle.score]).toEqual([0, 0, [0, 0]]);
  expect(game.set('a', { damage: 9 }).endRound().state.result).toEqual({ winner: 0, cause: 'score' });
});

test('T30 either side may concede at any decision', () => {
  const game = dealt().do({ type: 'concede', side: 0 });
  expect([tandemRules.result(game.state), game.decision]).toEqual([{ winner: 1, cause: 'conceded' }, null]);
});
