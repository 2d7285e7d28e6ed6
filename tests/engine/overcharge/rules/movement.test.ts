import { expect, test } from 'vitest';
import { distance, halfTurn, hexAt } from '../../../../src/engine/core/hex';
import { footprintAt } from '../../../../src/engine/overcharge/board/footprint';
import { unitsApart } from '../../../../src/engine/overcharge/board/space';
import { previewMove } from '../../../../src/engine/overcharge/movement/preview';
import { reachable } from '../../../../src/engine/overcharge/movement/reach';
import { duel } from '../../../support/overchargeStage';

const sized = (size: number) => ({ frame: `size-${size}` });
const FLIER = { systems: ['lift-jets'] };
const fly = (hex: number, altitude: number) => ({ type: 'fly', hex, altitude }) as const;
const costOf = (game: any, steps: string) => previewMove(game, game.steps(steps)).cost;

test('O6 the Sizes fill 1, 1, 3, 7 and 12 hexes, and a flipped one is the half turn of the other', () => {
  const hex = hexAt(9, 9);
  const shapes = [0, 1, 2, 3, 4].map((size) => [false, true].map((flipped) => ({ spec: { size }, flipped })));
  expect(shapes.map(([shape]) => new Set(footprintAt(shape!, hex)).size)).toEqual([1, 1, 3, 7, 12]);
  for (const [plain, flipped] of shapes)
    expect(footprintAt(flipped!, halfTurn(hex))).toEqual(footprintAt(plain!, hex).map(halfTurn));
  const largest = footprintAt(shapes[4]![0]!, hex);
  expect(Math.max(...largest.flatMap((a) => largest.map((b) => distance(a, b))))).toBe(3);
});

test('O6 all of a footprint must fit, and distance goes by the best pair of hexes', () => {
  const game = duel('a . . . . p\n . . w . . .', { a: sized(2) }).turn('a');
  expect([
    unitsApart(game, game.unit('a'), game.unit('p')),
    game.refused(game.steps('e')),
    game.refused(game.steps('e e')),
  ]).toEqual([4, null, 'O6 noFit']);
});

test.each([
  ['a b . p', 'e e', null],
  ['a b . p', 'e', 'O6 occupied'],
  ['a p . q', 'e e', 'O6 enemyInTheWay'],
  ['a i . p', 'e', 'O6 noFit'],
  ['a D . p', 'e', 'O6 noFit'],
  ['a . . p', 'w', 'O6 noFit'],
])('O6 on %j the walk %s gives %s', (picture, steps, refusal) => {
  const game = duel(picture).turn('a');
  const { route } = game.steps(steps);
  expect(route.includes(-1) ? refusal : game.refused(game.steps(steps))).toBe(refusal);
  expect(reachable(game, game.unit('a'), 4).routeTo(route.at(-1)!)).toEqual(refusal ? null : route);
});

test('O6 a route has steps, and no gaps', () => {
  const game = duel('a . . p').turn('a');
  expect([[], [2]].map((route) => game.refused({ type: 'walk', route }))).toEqual(['O23 noRoute', 'O6 brokenRoute']);
});

test('O23 a Move is spent in pieces between other actions, and more are taken as they are needed', () => {
  const game = duel('a . . . . . . . . . . p').turn('a').walk('e');
  expect([game.ap, game.battle.turn!.speed]).toEqual([2, 3]);
  game.walk('e e').fight('field-rifle', 'p', 1);
  expect([game.refused(game.steps('e')), game.refused(game.steps('e e'))]).toEqual([null, 'O5 noAp']);
  expect([game.take('overcharge').walk('e e').ap, game.battle.turn!.speed]).toEqual([0, 3]);
});

test('O7, O19 rough terrain doubles a step, and so does being Prone until the mech stands for 1 AP', () => {
  const game = duel('a . r . . p').turn('a');
  expect([costOf(game, 'e e e'), costOf(game.set('a', { prone: true }), 'e e e')]).toEqual([4, 8]);
  expect([game.take('stand').ap, costOf(game, 'e'), game.refused({ type: 'stand' })]).toEqual([2, 1, 'O19 notOffered']);
  expect(costOf(duel('a r r p', { a: { directive: 'pathfinder' } }).turn('a'), 'e e')).toBe(2);
});

test('O7 only hexes that are newly entered count as rough, and a wreck is rough', () => {
  expect(costOf(duel('a . r . . . p\n . . . . . . .', { a: sized(2) }).turn('a'), 'e e')).toBe(3);
  const game = duel('a . p . q\n . . . . .')
    .set('p', { damage: 19 })
    .turn('a')
    .fight('rivet-gun', 'p', 1)
    .set('P', { hex: 36 });
  expect(costOf(game, 'e e')).toBe(3);
});

test('O7 a step climbs as many levels as the Size, for 1 more each, and a footprint stands at its highest', () => {
  const game = (size: number) =>
    duel('a . . . . . p\n . . . . . . .', { a: sized(size) }, { height: '0 0 2 2 0 0 0' }).turn('a');
  expect([game(1).refused(game(1).steps('e e')), costOf(game(2), 'e e e')]).toEqual(['O7 tooSteep', 5]);
});

const ledge = (level: number, picture = 'a . . . p') =>
  duel(picture, { a: { hull: 3 } }, { height: `${level}` }).turn('a');

test.each([
  [1, 20, false],
  [2, 20, false],
  [3, 17, true],
  [4, 17, true],
])('O7, O10 a step down of %i levels leaves %i HP', (level, hp, prone) => {
  const game = ledge(level);
  expect(previewMove(game, game.steps('e')).fall).toEqual(level > 1 ? { hexes: level, damage: 20 - hp } : null);
  expect([game.walk('e').hp('a'), game.unit('a').prone]).toEqual([hp, prone]);
});

test('O10 a fall that hurts ends the route, needs free ground, and is not on the way to anywhere', () => {
  const game = ledge(3);
  const reach = (leaping: boolean) => reachable(game, game.unit('a'), 4, leaping).hexes;
  expect([game.refused(game.steps('e e')), reach(false), reach(true)]).toEqual(['O10 fallsFirst', [], [1]]);
  expect(ledge(2, 'a b . p').refused(game.steps('e e'))).toBe('O6 occupied');
});

const flying = (picture = 'a W q . . . . . . p\n . . . . . . . . . .') => duel(picture, { a: FLIER }).turn('a');

test('O9 a flight goes over anything, for its hexes and its change of altitude', () => {
  const game = flying();
  expect([fly(3, 0), fly(3, 1), fly(0, 12)].map((flight) => previewMove(game, flight).cost)).toEqual([5, 4, 12]);
  expect([fly(2, 1), fly(1, 5), fly(0, 0), fly(8, 5)].map((flight) => game.refused(flight))).toEqual([
    'O6 noRoom',
    'O6 noRoom',
    'O9 noRoute',
    'O5 noAp',
  ]);
  expect([game.do(fly(3, 1)).ap, game.refused(game.steps('e')), game.refused({ type: 'dismount', hex: 4 })]).toEqual([
    2,
    'O9 inTheAir',
    'O9 inTheAir',
  ]);
  expect([duel('a . p').turn('a').refused(fly(1, 1)), flying().set('a', { prone: true }).refused(fly(3, 1))]).toEqual([
    'O9 notOffered',
    'O19 prone',
  ]);
});

test('O9 the direction of a flight changes only with a new Move', () => {
  const begun = () => flying('a . . . . p\n . . . . . .').do(fly(1, 1));
  expect([fly(3, 1), fly(1, 3), fly(33, 1), fly(0, 1)].map((flight) => begun().do(flight).ap)).toEqual([2, 2, 1, 1]);
});

test('O9 distance is the greater of the hexes and the height, so a high flier is not adjacent', () => {
  const game = flying('a . p').do(fly(1, 3));
  expect([unitsApart(game, game.unit('a'), game.unit('p')), game.refused(game.fightWith('field-rifle', 'p'))]).toEqual([
    3,
    null,
  ]);
  expect(game.turn('p').refused(game.fightWith('improvised-weapon', 'a'))).toBe('O12 outOfRange');
});

test('O9, O18 taking off from an engagement breaks it', () => {
  expect(flying('. a p').do(fly(1, 2)).decision.kind).toBe('reaction');
});

test('O9 a flier that goes no hex in its turn falls, and one that has landed need not move', () => {
  const hovering = () => flying().do(fly(3, 3)).turn('a');
  expect([
    hovering().take('endTurn').hp('a'),
    hovering().do(fly(4, 3)).take('endTurn').hp('a'),
    hovering().do(fly(3, 0)).take('endTurn').hp('a'),
  ]).toEqual([17, 20, 20]);
});

test('O9 a flier falls at once when it loses its jets or its Speed', () => {
  const aloft = () =>
    duel('a . . p', { a: FLIER, p: { weapons: ['field-rifle'], systems: ['blackout'] } })
      .turn('a')
      .do(fly(1, 3));
  expect(aloft().turn('p').fight('field-rifle', 'a', 4, { trauma: 3 }).unit('a')).toMatchObject({
    altitude: 0,
    damage: 8,
    prone: true,
  });
  expect(aloft().turn('p').do(aloft().techOn('blackout', 'a'), { check: 4 }).unit('a')).toMatchObject({
    altitude: 0,
    damage: 3,
  });
  expect(aloft().take('shutDown').unit('a')).toMatchObject({ altitude: 0, damage: 3 });
});

test('O10 a fall goes 10 hexes at once, and the rest at the end of the next turn unless the mech flies again', () => {
  const falling = () => flying().set('a', { altitude: 12 }).take('endTurn');
  expect([falling().unit('a').altitude, falling().hp('a')]).toEqual([2, 20]);
  expect(falling().turn('a').take('endTurn', { trauma: 1 }).hp('a')).toBe(8);
  expect(falling().turn('a').do(fly(3, 2)).take('endTurn').unit('a')).toMatchObject({
    altitude: 2,
    fallen: 0,
    damage: 0,
  });
});

test('O11 a hazard strikes once a turn, on entering or at its end, and cannot be dodged', () => {
  const game = duel('a x x . . p', { a: { processing: 3 } }).turn('a');
  expect(previewMove(game, game.steps('e e')).hazard?.hex).toBe(1);
  expect([game.walk('e e').hp('a'), game.take('endTurn').hp('a'), game.turn('a').take('endTurn').hp('a')]).toEqual([
    19, 19, 18,
  ]);
});

test('O3, O11 an Engineering check of 5 prevents a hazard that allows one, and Hull counts against a kinetic one', () => {
  const entered = (letter: string, script: object) =>
    duel(`a ${letter} . p`, { a: { engineering: 1, hull: 2 } })
      .turn('a')
      .walk('e', script)
      .hp('a');
  expect([entered('y', { check: 4 }), entered('y', { check: 3, hazard: 3 }), entered('z', { hazard: 6 })]).toEqual([
    20, 17, 16,
  ]);
});

test('O11 the worst hazard under a footprint strikes, and none strikes a flier or a sealed mech', () => {
  expect(
    duel('a . x . . p\n . z . . . .', { a: sized(2) })
      .turn('a')
      .walk('e', { hazard: 4 })
      .hp('a'),
  ).toBe(16);
  expect([flying('a z . p').do(fly(1, 1)).take('endTurn').hp('a'), flying('a x . p').do(fly(1, 0)).hp('a')]).toEqual([
    20, 19,
  ]);
  expect(
    duel('a z . p', { a: { systems: ['sealed-hull'] } })
      .turn('a')
      .walk('e')
      .hp('a'),
  ).toBe(20);
});

test('O11 of the cheapest routes, the one without a hazard is taken', () => {
  const game = duel('a x . . p\n . . . . .').turn('a');
  expect(reachable(game, game.unit('a'), 4).routeTo(33)).toEqual([32, 33]);
});

test('O18 a teleport goes to a free footprint within its range, and lands a flier', () => {
  const game = duel('a W q x . . . . p', { a: { systems: ['blink-drive'] } }).turn('a');
  const to = (hex: number) => ({ type: 'teleport', system: 'blink-drive', hex }) as const;
  expect([0, 2, 6, 7].map((hex) => game.refused(to(hex)))).toEqual([
    'O18 outOfRange',
    'O6 noRoom',
    null,
    'O18 outOfRange',
  ]);
  expect(game.do(to(3)).hp('a')).toBe(19);
});

test('the scene that the next action is planned in is the one that the move leads to', () => {
  for (const movement of [{ type: 'walk', route: [32, 33, 34, 35, 36] } as const, fly(5, 2)]) {
    const game = flying('a . . . . . . . . p\n . r . . . . . . . .');
    const { state } = previewMove(game, movement as any).after;
    expect({ ...state, decisions: state.decisions + 1 }).toEqual(game.do(movement as any).state);
  }
});
