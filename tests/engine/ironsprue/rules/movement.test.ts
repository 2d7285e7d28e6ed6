import { expect, test } from 'vitest';
import { colOf, hexAt, rowOf } from '../../../../src/engine/core/hex';
import { moveOptions } from '../../../../src/engine/ironsprue/flow/options';
import { previewRoute } from '../../../../src/engine/ironsprue/movement/preview';
import { reachOf, routeThrough, routeTo } from '../../../../src/engine/ironsprue/movement/reach';
import { skirmish } from '../../../support/skirmish';

const HAZARDOUS = { options: { height: 'hazardous' } } as const;

test('A1: odd rows are shifted right, and the board ends at column 31 and row 19', () => {
  const { game, R } = skirmish('R', { origin: [30, 18], B: { is: ['dead'] } });
  expect(() => R.give({ type: 'move', route: [hexAt(31, 19)] })).toThrow('brokenRoute');
  R.move('se e');
  expect([colOf(R.now.hex), rowOf(R.now.hex)]).toEqual([31, 19]);
  expect(() => R.move('e')).toThrow('malformed');
  expect(() => R.give({ type: 'move', route: [640] })).toThrow('malformed');
  expect(game.state.mechs.map(({ side }) => side)).toEqual([0, 0, 0, 1, 1, 1]);
});

test('A1, H2: no mech enters or crosses the hex of another, friend or foe', () => {
  const { R } = skirmish('S R B');
  for (const steps of ['e', 'e e', 'w', 'w w']) expect(() => R.move(steps)).toThrow('H2 occupied');
});

test.each([
  ['R .', 1],
  ['R f', 2],
  ['R w', 2],
  ['R s', 2],
  ['R l', 3],
  ['Rl .', 1],
  ['R .4', 5],
  ['R3 .', 4],
  ['R2 .2', 1],
  ['R1 f2', 3],
])('H2: the step in "%s" costs %i', (layout, cost) => {
  const { game, R } = skirmish(layout);
  R.move('e');
  expect(game.activation.mp).toBe(5 - cost);
});

test('H2: a route needs a step, neighbouring hexes, no high wall, and the MP to pay for it', () => {
  const { R } = skirmish('.5 R H');
  expect(() => R.move('')).toThrow('H2 emptyRoute');
  expect(() => R.give({ type: 'move', route: [R.hexAfter('se se')] })).toThrow('H2 brokenRoute');
  expect(() => R.move('e')).toThrow('H2 highWall');
  expect(() => R.move('w')).toThrow('E1 tooFar');
});

test('H2: slag does 2 to the Legs on each entry, and nothing to a mech that stays or leaves', () => {
  const { R } = skirmish('Rs s s .');
  R.move('e e');
  R.nextTurn();
  R.move('e');
  expect(R.damage).toEqual({ legs: 4 });
});

test('H2, F4: slag burns the Core of a mech with no Legs', () => {
  const { R } = skirmish('R s', { R: { left: { legs: 0 } } });
  R.move('e');
  expect(R.damage).toEqual({ legs: 10, core: 2 });
});

test('H2, E1: slag that takes the Legs cuts the route short, just as previewed', () => {
  const { game, R } = skirmish('R s . .', { R: { left: { legs: 1 } } });
  const preview = previewRoute(game, R.route('e e e'));
  R.move('e e e');
  expect(preview).toMatchObject({ cutShort: true, steps: [{ hex: R.now.hex, damage: 2 }] });
  expect({ ...preview.after.state, decisions: 0 }).toEqual({ ...game.state, decisions: 0 });
});

test('H2, A4: a mech that slag would kill is previewed with no targets', () => {
  const { game, R } = skirmish('R s . B', { R: { left: { legs: 0, core: 2 } } });
  expect(previewRoute(game, R.route('e'))).toMatchObject({ targets: [], threats: [] });
});

test('H3, C5: Jump legs pay for terrain but not for levels, up or down, and gain no Heat', () => {
  const { game, R } = skirmish('R f9 .', { R: { legs: 'jump' } });
  R.move('e e');
  expect([game.activation.mp, R.now.heat]).toEqual([2, 0]);
});

test('H3: a long drop does no harm and does not end the move', () => {
  const { R } = skirmish('R3 . .');
  const goal = R.hexAfter('e e');
  R.move('e e');
  expect([R.now.hex, R.now.prone, R.damage]).toEqual([goal, false, {}]);
});

test('K, H3: with hazardous height a step of two levels, up or down, needs Jump legs', () => {
  const { game, R, S } = skirmish('. R2 .4 / .1 / S .2', { ...HAZARDOUS, S: { legs: 'jump' } });
  for (const steps of ['e', 'w']) expect(() => R.move(steps)).toThrow('K tooSteep');
  R.move('sw');
  expect(game.activation.mp).toBe(3);
  S.nextTurn();
  S.move('e');
  expect(game.activation.mp).toBe(4);
});

test('F9, F3: a Prone mech must pay 2 MP to stand before it moves or Charges, and that counts as moving', () => {
  const { game, R, B } = skirmish('R . B', { R: { is: ['prone'], rightHand: 'cannon' } });
  expect(() => R.move('e')).toThrow('F9 prone');
  expect(() => R.charge(B, 'e')).toThrow('F9 prone');
  expect(moveOptions(game)).toEqual([]);
  R.do('stand');
  expect(() => R.do('stand')).toThrow('F9 notProne');
  R.fire('cannon', B, { condition: 1, hit: 1 });
  expect([game.activation.mp, game.conditions]).toEqual([3, { heavy: -1 }]);
});

test('F9: standing costs a mech of Speed 1 only that', () => {
  const { game, R } = skirmish('R', { R: { is: ['prone'], chassis: 'heavy', legs: 'treads' } });
  R.do('stand');
  expect([R.now.prone, game.activation.mp]).toEqual([false, 0]);
});

test('H2, B3: on open ground Speed 5 reaches 90 hexes, whatever the mech weighs', () => {
  for (const rightHand of [null, 'longrifle'])
    expect(moveOptions(skirmish('R', { R: { rightHand } }).game)).toHaveLength(90);
});

test('H2: the cheapest route goes round dear ground and other mechs', () => {
  const { game, R } = skirmish('. . B / R l . / . . .');
  const reach = reachOf(game, R.now, 5);
  expect(routeTo(reach, R.hexAfter('e e'))).toEqual(R.route('se e ne'));
  expect(routeTo(reach, R.hexAfter('ne e'))).toBeNull();
});

test.each([
  ['R s / f .', 'se e'],
  ['R f / s .', 'e se'],
])('H2: of two routes of one cost in "%s", the one off the slag is chosen', (layout, steps) => {
  const { game, R } = skirmish(layout);
  expect(routeTo(reachOf(game, R.now, 5), R.hexAfter(steps))).toEqual(R.route(steps));
});

test.each([
  [7, 'se e'],
  [5, 'e se'],
])('H2, E7: of two routes of one cost, the one out of the cone of aim %i is chosen', (aim, steps) => {
  const layout = aim === 7 ? 'R . . . B' : 'R . / . . . . B';
  const { game, R } = skirmish(layout, { B: { watch: { aim } } });
  expect(routeTo(reachOf(game, R.now, 5), R.hexAfter(steps))).toEqual(R.route(steps));
});

test('H2, E7: a cone is preferred to slag, and slag to a dearer route', () => {
  const even = skirmish('R f . . B / s .', { B: { watch: { aim: 7 } } });
  expect(routeTo(reachOf(even.game, even.R.now, 5), even.R.hexAfter('e se'))).toEqual(even.R.route('e se'));
  const { game, R } = skirmish('R s / l .');
  expect(routeTo(reachOf(game, R.now, 5), R.hexAfter('e se'))).toEqual(R.route('e se'));
});

test('H2: waypoints are visited in turn, even back through the start, while the MP last', () => {
  const { game, R } = skirmish('. . R . .');
  const planned = routeThrough(game, R.now, 5, [R.hexAfter('e e'), R.hexAfter('w')]);
  expect(planned).toEqual({ route: R.route('e e w w w'), cost: 5 });
  expect(routeThrough(game, R.now, 5, [R.hexAfter('e e'), R.hexAfter('w w')])).toBeNull();
  R.move('e e w w w');
  expect(game.activation.mp).toBe(0);
});

test('H2, E7: a preview gives each step’s cost, the cones crossed, and who can shoot whom from its end', () => {
  const { game, R, B, C } = skirmish('R1 f s . . . B . . C', {
    R: { rightHand: 'pistol' },
    B: { rightHand: null },
    C: { watch: {} },
    D: { watch: {} },
  });
  const preview = previewRoute(game, R.route('e e'));
  expect(preview.steps).toEqual([
    { hex: R.hexAfter('e'), terrain: 'foliage', terrainCost: 2, levels: -1, heightCost: 1, cost: 3, damage: 0 },
    { hex: R.hexAfter('e e'), terrain: 'slag', terrainCost: 2, levels: 0, heightCost: 0, cost: 2, damage: 2 },
  ]);
  expect(preview).toMatchObject({
    cutShort: false,
    watchers: [{ mech: C.id, hexes: R.route('e e') }],
    targets: [B.id],
    threats: expect.arrayContaining([
      expect.objectContaining({ mech: C.id, shots: [{ weapon: 'rifle', needs: 'nothing' }] }),
    ]),
  });
});
