import { expect, test } from 'vitest';
import { KILL, MISS, wound } from '../../../support/dice';
import { type MechSetup, type Setup, skirmish } from '../../../support/skirmish';

const DEAD: MechSetup = { is: ['dead'] };
const LAST_OF_BLUE = { C: DEAD, D: DEAD };

test.each<[string, string, Setup, number[]]>([
  ['a mech on its rim', 'z R', {}, [1, 0]],
  ['a mech just outside it', 'z . R', {}, [0, 0]],
  ['two allies in it', 'Bz C', {}, [0, 1]],
  ['two allies and an enemy in it', 'R Sz B', {}, [0, 0]],
  ['a mech and an enemy wreck in it', 'Rz B', { B: DEAD }, [1, 0]],
  ['a Prone mech in it (F9)', 'Rz', { R: { is: ['prone'] } }, [1, 0]],
])('I4: a zone with %s', (_, layout, setup, score) => {
  const { game, D } = skirmish(layout, setup);
  D.nextTurn();
  expect(game.state.score).toEqual([0, 0]);
  game.finishRound();
  expect(game.state.score).toEqual(score);
});

test('I4, I5, H1: four zones held for seven rounds give 21 and 7, and the higher score wins', () => {
  const { game } = skirmish('Rz . . Sz . . Tz . . Bz');
  game.finishGame();
  expect([game.state.round, game.state.results]).toMatchObject([7, [{ winner: 0, reason: 'score', score: [21, 7] }]]);
});

test('I4: a kill gives 3 at once', () => {
  const { game, R, B } = skirmish('R . B', { score: [1, 2] });
  R.fire('rifle', B, KILL);
  expect(game.state.score).toEqual([4, 2]);
});

test('I4: points for zones and for kills are counted apart', () => {
  const { game, R, B } = skirmish('Rz . . B . . Cz');
  R.fire('rifle', B, KILL);
  game.finishRound();
  expect(game.state).toMatchObject({ score: [4, 1], zoneScore: [1, 1], killScore: [3, 0] });
});

test('I5, J1: destroying the last enemy wins at once, whatever the score', () => {
  const { game, R, B } = skirmish('R . B', { ...LAST_OF_BLUE, score: [0, 20] });
  R.fire('rifle', B, KILL);
  expect(game.state).toMatchObject({ phase: 'over', matchWinner: 0, results: [{ winner: 0, reason: 'wipeOut' }] });
});

test('I5, G2: the last enemy’s death comes before the Stress roll that its killer owes', () => {
  const { game, R, B } = skirmish('R . B', { ...LAST_OF_BLUE, R: { heat: 6 }, S: DEAD, T: DEAD });
  R.fire('rifle', B, KILL);
  expect([R.now.heat, game.state.matchWinner]).toEqual([7, 0]);
});

test('I5, G2, E7: it comes before a watcher’s Stress too', () => {
  const { game, R, B } = skirmish('R . . B', { S: DEAD, T: DEAD, B: { watch: {}, heat: 6 } });
  R.move('e');
  B.shootAt(0, { condition: 1 }, KILL);
  expect([B.now.heat, game.state.matchWinner]).toEqual([7, 1]);
});

test('I5, G2: when the last enemy melts down first, the active mech does not roll', () => {
  const { game, R, B } = skirmish('R . B', { ...LAST_OF_BLUE, R: { rightHand: 'flamer', heat: 6 }, B: { heat: 6 } });
  R.fire('flamer', B, wound('core', 1), MISS, { stress: 6 });
  expect(game.state.matchWinner).toBe(0);
});

test('I5: a side whose last mech melts down by its own Heat loses', () => {
  const { game, R, B } = skirmish('R . B', { R: { rightHand: 'cannon', heat: 6 }, S: DEAD, T: DEAD, score: [20, 0] });
  R.fire('cannon', B, MISS, { stress: 6 });
  expect(game.state.results).toMatchObject([{ winner: 1, reason: 'wipeOut' }]);
});

test.each<[string, Setup, number, string]>([
  ['score comes before Hull', { score: [0, 1], B: { left: { core: 1 } } }, 1, 'score'],
  ['one scratch settles a level score', { R: { left: { back: 5 } } }, 1, 'hull'],
  [
    'Hull is compared as a share, not as a total',
    { R: { left: { core: 19 } }, S: { left: { core: 19 } }, B: { chassis: 'heavy', left: { core: 27 } } },
    0,
    'hull',
  ],
  [
    'shares are not rounded, so 180/181 beats 170/171',
    { R: { left: { core: 19 } }, B: { chassis: 'heavy', left: { core: 29 } } },
    1,
    'hull',
  ],
  ['a wreck’s Hull is lost, but still counts in the starting Hull', { R: DEAD, B: { left: { core: 1 } } }, 1, 'hull'],
])('I5, C1: after round seven, %s', (_, setup, winner, reason) => {
  const { game } = skirmish('', { ...setup, round: 7 });
  game.finishRound();
  expect(game.state.results).toMatchObject([{ winner, reason }]);
});

test('I5: a tie on both brings a full bonus round, whose zones score', () => {
  const { game, R, D } = skirmish('R . z', { round: 7 });
  game.finishRound();
  expect(game.event('roundBegan')).toMatchObject({ round: 8, bonus: true });
  R.move('e');
  D.nextTurn();
  D.do('endActivation');
  expect(game.state.results).toMatchObject([{ winner: 0, reason: 'score', score: [1, 0] }]);
});

test('I5: Hull may settle the bonus round', () => {
  const { game, R, B } = skirmish('R . B', { round: 7 });
  game.finishRound();
  R.fire('rifle', B, wound('core', 1));
  game.finishRound();
  expect(game.state.results).toMatchObject([{ winner: 0, reason: 'hull' }]);
});

test('I5, J1: equal shares of unequal Hulls tie, and a tie after the bonus round is a draw', () => {
  const { game } = skirmish('', { round: 7, B: { chassis: 'heavy' } });
  game.finishGame();
  expect(game.state).toMatchObject({
    round: 8,
    phase: 'over',
    matchWinner: null,
    results: [{ winner: null, reason: 'draw' }],
  });
});
