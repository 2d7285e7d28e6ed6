import { expect, test } from 'vitest';
import { duel, sortie } from '../../../support/overchargeStage';

const out = (hex: number) => ({ type: 'dismount', hex }) as const;
const afoot = (picture: string, builds = {}, setting = {}) => duel(picture, builds, setting).turn('a').do(out(1));
const rodeo = (game: any, intent = 'enter') => ({ type: 'rodeo', unit: game.id('p'), intent }) as any;

test('O2, O30 a pilot gets out for 1 AP of the same turn, and has Speed 2, 4 HP and no mech’s actions', () => {
  const game = afoot('a . . . . . . p');
  expect([game.ap, game.hp('A'), game.refused(game.steps('e e e e')), game.refused(game.steps('e e e e e'))]).toEqual([
    2,
    4,
    null,
    'O5 noAp',
  ]);
  expect(['overcharge', 'brace'].map((type) => game.refused({ type } as any))).toEqual([
    'O26 notOffered',
    'O24 notOffered',
  ]);
  expect([0, 2, 9].map((hex) => duel('a W . p').turn('a').refused(out(hex)))).toEqual(new Array(3).fill('O30 noRoom'));
});

test('O23, O30 the Speed of a mech’s Move does not get out with its pilot', () => {
  expect(duel('a . . . p').turn('a').walk('e').do(out(2)).battle.turn!.speed).toBe(0);
});

test('O30 a Runner’s first Mount or Dismount of a turn is free', () => {
  const game = afoot('a . . p', { a: { directive: 'runner' } });
  expect([game.ap, game.do({ type: 'mount', unit: 0 }).ap]).toEqual([3, 2]);
});

test('O2, O8 pilot weapons harm only those on foot, and go through no wall', () => {
  const game = afoot('a . . . p\n . . . . .', { a: { pilotWeapons: ['sidearm', 'hand-grenade'] } })
    .turn('p')
    .do(out(3))
    .turn('A');
  expect(game.refused(game.fightWith('sidearm', 'p'))).toBe('O2 pilotWeapon');
  expect([game.fight('hand-grenade', [3], 2).hp('P'), game.hp('p')]).toEqual([2, 20]);
  expect(afoot('a . w . p').turn('p').do(out(3)).turn('A').refused(game.fightWith('sidearm', 'P'))).toBe('O8 noSight');
});

test('O30, O34 anyone adjacent may take an empty mech, which scores once for its owner’s opponent', () => {
  const game = afoot('a . . p . q').turn('p').do(out(2)).turn('A');
  expect(['q', 'p'].map((name) => game.refused({ type: 'mount', unit: game.id(name) }))).toEqual([
    'O30 notEmpty',
    'O30 outOfRange',
  ]);
  game
    .set('P', { hex: 4 })
    .walk('e')
    .do({ type: 'mount', unit: game.id('p') });
  expect([game.unit('p').side, game.battle.score, game.refused({ type: 'overcharge' })]).toEqual([0, [2, 0], null]);
  expect(game.set('p', { damage: 19 }).turn('q').fight('rivet-gun', 'p', 1).battle.score).toEqual([2, 0]);
});

test.each([
  [1, { status: 'dead' }],
  [2, { downed: { until: 3 } }],
  [5, { downed: { until: 3 } }],
])('O31 a Rodeo that rolls %i leaves the rider as %j', (face, fate) => {
  const game = afoot('a . p . b');
  expect(game.do(rodeo(game), { rodeo: face }).unit('A')).toMatchObject(fate);
});

test('O31 on a 6 the rider takes the mech and puts its pilot out Downed, or guts it for 5 Heat', () => {
  const [taken, gutted] = ['enter', 'gut'].map((intent) => {
    const game = afoot('a . p . q');
    return game.do(rodeo(game, intent), { rodeo: 6 });
  });
  expect([taken!.unit('p').partner, taken!.unit('P').downed, taken!.battle.score, taken!.ap]).toEqual([
    taken!.id('A'),
    { until: 3 },
    [2, 0],
    1,
  ]);
  expect([gutted!.heat('p'), gutted!.unit('A').status]).toEqual([5, 'present']);
  const daring = afoot('a . p . q', { a: { directive: 'daredevil' } });
  expect(daring.do(rodeo(daring), { rodeo: 5 }).unit('p').side).toBe(0);
});

test('O31 a Rodeo needs an adjacent enemy on the ground, and a drone has no cockpit', () => {
  const refusal = (game: any, intent?: string) => game.refused(rodeo(game, intent));
  expect([
    refusal(afoot('a . . p')),
    refusal(afoot('a . p').set('p', { altitude: 1 })),
    refusal(afoot('a . p').set('p', { partner: null })),
  ]).toEqual(['O31 outOfRange', 'O31 inTheAir', 'O31 notUnwilling']);
  const drone = sortie('a . p').turn('a').do(out(1));
  expect([refusal(drone), refusal(drone, 'gut')]).toEqual(['O31 noCockpit', null]);
});

const shot = (roll: number, builds = {}) => afoot('a . . b . . p', builds).turn('p').fight('field-rifle', 'A', roll);

test('O22 0 HP Downs a pilot, who takes no turns and dies of any more damage', () => {
  expect(shot(2).unit('A').downed).toBeNull();
  const game = shot(3);
  expect(game.endRound().decision).toMatchObject({ kind: 'turn', unit: game.id('B') });
  expect(game.turn('p').fight('rivet-gun', 'A', 1).unit('A').status).toBe('dead');
});

test('O22 5 damage in one hit Downs a pilot who has more HP', () => {
  const game = afoot('a . . b . . p');
  game
    .set('A', { spec: { ...game.unit('A').spec, hp: 9 } })
    .turn('p')
    .fight('field-rifle', 'A', 4);
  expect(game.unit('A').downed).not.toBeNull();
});

test('O22 the Downed die at the end of the second round after this one', () => {
  const game = shot(3);
  expect([1, 2, 3].map(() => game.endRound().unit('A').status)).toEqual(['present', 'present', 'dead']);
});

test('O22 an adjacent ally on foot, or a medical system, gets the Downed up with 1 HP', () => {
  const help = { type: 'helpUp', unit: 1 } as const;
  const game = shot(6).turn('b');
  expect([game.refused(help), game.do(out(4)).refused(help), game.refused({ ...help, unit: 0 })]).toEqual([
    'O22 notOffered',
    'O22 outOfRange',
    'O22 notDowned',
  ]);
  expect([game.walk('w w').do(help).hp('A'), game.unit('A').downed]).toEqual([1, null]);
  const medic = shot(6, { b: { systems: ['medical-drone'] } }).turn('b');
  const treat = { type: 'treat', system: 'medical-drone', unit: 1 } as const;
  expect([
    medic.refused({ ...treat, unit: 0 }),
    medic
      .set('A', { hex: 64 + 5 })
      .set('b', { hex: 0 + 1 })
      .refused(treat),
  ]).toEqual(['O22 notDowned', 'O22 outOfRange']);
  expect(medic.set('A', { hex: 2 }).do(treat).hp('A')).toBe(1);
});

const use = (thing: number) => ({ type: 'interact', thing }) as const;

test('O23 a door opens and shuts at the map’s cost, unless someone is in it', () => {
  const game = duel('a D . . p', {}, { things: [{ ap: 0 }] })
    .turn('a')
    .do(use(0));
  expect([game.ap, game.walk('e').refused(use(0)), game.refused(use(1))]).toEqual([3, 'O23 doorway', 'O23 noThing']);
  expect(game.walk('e').do(use(0)).refused(game.steps('w'))).toBe('O6 noFit');
});

test('O23 only a pilot on foot goes indoors, or uses what is for them', () => {
  const game = duel('a . T W p', {}, { things: [{ onFoot: true }] }).turn('a');
  expect([game.refused(use(0)), game.walk('e').refused(use(0))]).toEqual(['O23 onFoot', 'O23 onFoot']);
  expect(duel('a . T W p').turn('a').refused(use(0))).toBe('O23 outOfRange');
  expect([game.do(out(2)).do(use(0)).battle.ground.terminals, afoot('a i i p').unit('A').hex]).toEqual([
    [{ thing: 0, side: 0 }],
    1,
  ]);
});
