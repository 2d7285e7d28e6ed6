import { expect, test } from 'vitest';
import { hexAt } from '../../../../src/engine/core/hex';
import { planFight } from '../../../../src/engine/overcharge/actions/fight';
import { directionAway } from '../../../../src/engine/overcharge/board/areas';
import { duel } from '../../../support/overchargeStage';

const using = (weapon: string, picture: string, builds: any = {}, setting = {}) =>
  duel(picture, { ...builds, a: { weapons: [weapon], ...builds.a } }, setting).turn('a');
const field = (rows: number, columns: number) => `\n${'. '.repeat(columns)}`.repeat(rows);
const areaOf = (game: any, weapon: string, at: any) => planFight(game, game.unit('a'), game.fightWith(weapon, at)).area;

test('O12 a Fight costs the weapon’s size and always hits, and the improvised weapon does 1', () => {
  const game = using('pile-driver', 'a p').fight('pile-driver', 'p', 1);
  expect([game.hp('p'), game.ap, game.fight('improvised-weapon', 'p', []).hp('p')]).toEqual([17, 1, 16]);
});

test('O12 a target is an enemy within Range, which a Marksman lengthens', () => {
  const game = (a = {}) => using('rivet-gun', 'a b . . . . p q', { a });
  expect(['p', 'q', 'b', 'P'].map((name) => game().refused(game().fightWith('rivet-gun', name)))).toEqual([
    null,
    'O12 outOfRange',
    'O12 friend',
    'O12 noTarget',
  ]);
  expect(game({ directive: 'marksman' }).refused(game().fightWith('rivet-gun', 'q'))).toBeNull();
  expect(
    [game().fightWith('rivet-gun', [3]), game().fightWith('carbine', 'p')].map((fight) => game().refused(fight)),
  ).toEqual(['O13 wrongAim', 'O12 notOffered']);
});

test.each([
  ['a q p', null],
  ['a w p', null],
  ['a w w p', 'O8 noSight'],
  ['a W p', 'O8 noSight'],
  ['a D p', 'O8 noSight'],
  ['a w . . . . . p', 'O8 pastSensors'],
])('O8 on %j a mech’s ranged weapon gives %s', (picture, refusal) => {
  const game = using('needle-laser', picture);
  expect(game.refused(game.fightWith('needle-laser', 'p'))).toBe(refusal);
});

test('O8 a ridge blocks sight, a flier sees over a wall, and melee goes through none', () => {
  const refusal = (game: any, weapon = 'needle-laser') => game.refused(game.fightWith(weapon, 'p'));
  expect(refusal(using('needle-laser', 'a . p', {}, { height: '0 1 0' }))).toBe('O8 noSight');
  expect(refusal(using('needle-laser', 'a W . . p').set('a', { altitude: 3 }))).toBeNull();
  expect(refusal(using('boarding-pike', 'a w p'), 'boarding-pike')).toBe('O8 noSight');
});

test('O13 a Line, a Cone and a Blast cover their shapes', () => {
  const game = duel(`. . . . . . . . . . . p${field(4, 12)}\n. . . a${' .'.repeat(8)}${field(4, 12)}`, {
    a: { weapons: ['arc-caster', 'flame-lance', 'howitzer'] },
  }).turn('a');
  const start = hexAt(4, 5);
  expect(areaOf(game, 'arc-caster', [start, 'e'])).toEqual([0, 1, 2, 3, 4].map((step) => start + step));
  expect([areaOf(game, 'flame-lance', [start, 'ne']).length, areaOf(game, 'howitzer', [hexAt(8, 5)]).length]).toEqual([
    10, 19,
  ]);
  expect([
    game.refused(game.fightWith('flame-lance', [start + 1])),
    game.refused(game.fightWith('howitzer', 'p')),
  ]).toEqual(['O12 outOfRange', 'O13 wrongAim']);
});

test('O13 an area stops at a reinforced wall or a second basic one, and starts in none', () => {
  const line = (picture: string) => areaOf(using('rail-gun', picture), 'rail-gun', [1, 'e']);
  expect([line('a . w . w . p'), line('a . . W . . p')]).toEqual([
    [1, 3],
    [1, 2],
  ]);
  expect(using('rail-gun', 'a w p').refused(using('rail-gun', 'a w p').fightWith('rail-gun', [1]))).toBe('O13 inWall');
});

test('O13 an area strikes friend and foe, each once, on one roll, and not a flier far above it', () => {
  const game = using('arc-caster', 'a . b p . q\n . . . . . .\n. . . . . .', {
    b: { systems: [] },
    p: { frame: 'size-1' },
  }).set('q', { altitude: 6, fallen: 1 });
  expect([...'abpq'].map(game.fight('arc-caster', [1, 'e'], 3).hp)).toEqual([20, 17, 17, 20]);
  const large = using('scatter-charge', 'a . . . . .\n . . . p . .\n. . . . . .', { p: { frame: 'size-3' } });
  expect(large.fight('scatter-charge', [34], 2).hp('p')).toBe(17);
  expect(using('arc-caster', 'a . . . . . . . p').fight('arc-caster', [1, 'e'], []).told('damageRolled')).toEqual([]);
});

test.each([
  ['rivet-gun', 2, { processing: 2 }, 20],
  ['rivet-gun', 3, { processing: 2 }, 17],
  ['rivet-gun', 3, { processing: 2, hull: 1 }, 18],
  ['rivet-gun', 1, { hull: 3 }, 20],
  ['needle-laser', 3, { hull: 3 }, 17],
  ['boarding-pike', 2, { hull: 3 }, 17],
  ['dart-pod', 2, { processing: 3 }, 18],
])('O14, O16 the %s rolling %i against %j leaves %i HP', (weapon, roll, p, hp) => {
  expect(using(weapon, 'a . p', { p }).fight(weapon, 'p', roll).hp('p')).toBe(hp);
});

test('O14, O20 the Stunned cannot dodge, a dodge stops the tags, and no damage does not', () => {
  const burnt = (p: object, change = {}) =>
    using('flare-pistol', 'a . p', { p }).set('p', change).fight('flare-pistol', 'p', 2).unit('p');
  expect([
    burnt({ processing: 2 }),
    burnt({ processing: 2 }, { stunned: true }),
    burnt({}, { braced: 2 }),
  ]).toMatchObject([
    { damage: 0, heat: 0 },
    { damage: 2, heat: 1 },
    { damage: 0, heat: 1 },
  ]);
});

test('O15 5 damage taken destroys a random weapon or system, and never the directive', () => {
  const struck = (roll: number, script = {}) =>
    using('field-rifle', 'a . p', { p: { hull: 1, systems: ['racing-servos'], directive: 'brawler' } }).fight(
      'field-rifle',
      'p',
      roll,
      script,
    );
  expect(struck(4).told('trauma')).toEqual([]);
  const game = struck(5, { trauma: 1 });
  expect(game.told('trauma')).toMatchObject([{ item: 'rivet-gun', sides: 3 }]);
  expect(game.turn('p').refused(game.fightWith('rivet-gun', 'a'))).toBe('O12 notOffered');
});

test('O15 a mech with nothing left to lose is destroyed by trauma, and its pilot is put on foot and still acts', () => {
  const game = using('field-rifle', 'a . p x', { p: { weapons: [] } }).fight('field-rifle', 'p', 4);
  expect([game.unit('p').status, game.unit('P').hex, game.battle.score, game.turn('P').battle.round]).toEqual([
    'destroyed',
    2,
    [2, 0],
    1,
  ]);
});

test.each([
  ['a p . . . .', 4],
  ['a p . W . .', 2],
  ['a p q . . .', 1],
])('O16 on %j Knockback 3 ends on hex %i', (picture, hex) => {
  expect(using('pile-driver', picture).fight('pile-driver', 'p', 1).unit('p').hex).toBe(hex);
});

test('O16 knockback is a melee attacker’s choice, and does not move the anchored or go up a cliff', () => {
  const game = using('pile-driver', 'a p . . . .');
  expect(game.do(game.fightWith('pile-driver', 'p', { knockback: false }), { damage: 1 }).unit('p').hex).toBe(1);
  expect(
    using('pile-driver', 'a p . .', { p: { systems: ['ground-spikes'] } })
      .fight('pile-driver', 'p', 1)
      .unit('p').hex,
  ).toBe(1);
  expect(
    using('pile-driver', 'a p . . .', {}, { height: '0 0 1 3 3' }).fight('pile-driver', 'p', 1).unit('p').hex,
  ).toBe(2);
});

test('O10, O11, O16 knockback may end in a fall or a hazard', () => {
  const game = using('pile-driver', 'a p x . .', {}, { height: '3 3 0 0 0' }).fight('pile-driver', 'p', 1);
  expect(game.unit('p')).toMatchObject({ hex: 2, damage: 3 + 3 + 1, prone: true });
});

test('O16 a Blast knocks away from its centre, the furthest first', () => {
  const game = using('howitzer', 'a . . b . p q . .').fight('howitzer', [4], [1, 1]);
  expect([...'bpq'].map((name) => game.unit(name).hex)).toEqual([2, 6, 7]);
  expect(using('howitzer', 'a . . . p . .').fight('howitzer', [4], [1, 1]).unit('p').hex).toBe(5);
});

test('O16 of two directions that are equally near, knockback takes the clockwise one', () => {
  expect([
    directionAway([hexAt(4, 4)], [hexAt(5, 5)]),
    directionAway([hexAt(5, 5)], [hexAt(4, 4)]),
    directionAway([3], [3]),
  ]).toEqual([1, 4, null]);
});

test('O16 Limited uses run out, and a second copy has its own', () => {
  const game = using('scatter-charge', 'a . . p').fight('scatter-charge', [3], 1).fight('scatter-charge', [3], 1);
  expect(game.refused(game.fightWith('scatter-charge', [3]))).toBe('O16 spent');
  const twice = duel('a . . p', { a: { weapons: ['scatter-charge', 'scatter-charge'] } }).turn('a');
  expect(
    [1, 2, 3]
      .map(() => twice.fight('scatter-charge', [3], 1))
      .at(-1)!
      .unit('a')
      .gear.map(({ spent }) => spent),
  ).toEqual([2, 1]);
});

test('O16, O28 a Loading weapon needs a reload of 1 AP', () => {
  const game = using('hound-missile', 'a . p').fight('hound-missile', 'p', 1).turn('a');
  expect([
    game.refused(game.fightWith('hound-missile', 'p')),
    game.take('reload').refused(game.fightWith('hound-missile', 'p')),
  ]).toEqual(['O16 unloaded', null]);
});

test('O16 the user’s Heat is paid even on a dodge', () => {
  const game = using('pulse-laser', 'a . p', { p: { processing: 2 } }).fight('pulse-laser', 'p', 1);
  expect([game.told('dodged').length, game.heat('a')]).toEqual([1, 1]);
});

test('O16 a Smart weapon needs a path within its Range and no sight, and without one can be dodged', () => {
  const refusal = (picture: string) =>
    using('dart-pod', picture).refused(using('dart-pod', picture).fightWith('dart-pod', 'p'));
  expect([refusal('a W W p\n . . . .'), refusal('a W W p'), refusal('a W . . . . . . p\n . . . . . . . . .')]).toEqual([
    null,
    'O8 noSight',
    'O8 noSight',
  ]);
  expect(
    using('dart-pod', 'a w p', { p: { processing: 2 } })
      .fight('dart-pod', 'p', 2)
      .hp('p'),
  ).toBe(20);
});

test('O16 a thrown weapon lies at its target’s hex until it is picked up for 0 AP', () => {
  const game = using('trench-knife', 'a . . . p q');
  const thrown = (name: string, weapon = 'trench-knife') => game.fightWith(weapon, name, { thrown: true });
  expect([game.refused(thrown('q')), game.refused(thrown('p', 'improvised-weapon'))]).toEqual([
    'O12 outOfRange',
    'O16 notThrown',
  ]);
  game.do(thrown('p'), { damage: 1 });
  expect([game.refused(thrown('p')), ...[0, 1].map((slot) => game.refused({ type: 'pickUp', slot }))]).toEqual([
    'O16 thrown',
    'O16 tooFar',
    'O16 notThrown',
  ]);
  expect([
    game.walk('e e e').do({ type: 'pickUp', slot: 0 }).ap,
    game.refused(game.fightWith('trench-knife', 'p')),
  ]).toEqual([1, null]);
});

test('O2 a Brawler adds to melee alone, and a Stalwart to Brace', () => {
  const game = duel('a p', { a: { directive: 'brawler' }, p: { directive: 'stalwart' } }).turn('a');
  expect([
    game.fight('improvised-weapon', 'p', []).hp('p'),
    game.fight('rivet-gun', 'p', 1).hp('p'),
    game.turn('p').take('brace').unit('p').braced,
  ]).toEqual([18, 17, 3]);
});
