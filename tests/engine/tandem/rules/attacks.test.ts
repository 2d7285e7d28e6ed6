import { expect, test } from 'vitest';
import { offerRefusal, offersOf } from '../../../../src/engine/tandem/actions/actions';
import { FAILED, hit, PASSED } from '../../../support/tandemGame';
import { duel, mission } from '../../../support/tandemStage';

const [BEAR, CHAMELEON] = [{ chassis: 'bear' }, { chassis: 'chameleon' }];
const apart = (squares: number) => `a ${'. '.repeat(squares - 1)}x`;
const armed = (picture: string, weapon: string, seat: any, crews = {}) =>
  duel(picture, { a: { additions: [weapon] }, ...crews }).turn('a', seat);
const modifiersIn = (game: any) =>
  game.told('attackRolled')[0].check.modifiers.map((each: any) => `${each.cause} ${each.amount}`);

test('T2 a d20 at or under the stat succeeds, and no face is special', () => {
  const passes = (prowess: number, check: number, script = {}) =>
    duel('a x', { a: { prowess } })
      .turn('a', 'pilot')
      .attack('x', 'punch', { check, ...script })
      .told('attackRolled')[0]!.check.passed;
  expect([passes(10, 10, { damage: 1 }), passes(10, 11), passes(20, 20, { damage: 1 }), passes(0, 1)]).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test('T13 a Pilot attacks with Prowess and an Operator with Precision, each with their own seat’s weapons', () => {
  const game = duel('a x .', { a: { prowess: 14, precision: 7 } }).turn('a', 'operator');
  expect(game.refused(game.attackOn('x', 'beam-sword'))).toBe('T13 notOffered');
  expect(game.attack('x', 'plasma-cannon', FAILED).told('attackRolled')[0]!.check.stat).toBe(7);
  expect(game.attack('x', 'beam-sword', FAILED).told('attackRolled')[0]!.check.stat).toBe(14);
});

test.each([
  ['punch', 'pilot', 0, 4, 0],
  ['bladed-knuckles', 'pilot', 0, 4, 1],
  ['beam-sword', 'pilot', 0, 6, 2],
  ['warhammer', 'pilot', 1, 10, 3],
  ['electric-whip', 'pilot', 1, 4, 1],
  ['plasma-cutter', 'pilot', 2, 8, 3],
  ['light-machine-gun', 'pilot', 0, 4, 1],
  ['heavy-machine-gun', 'pilot', 1, 8, 2],
  ['quickfire-machine-gun', 'operator', 0, 4, 0],
  ['precision-laser', 'operator', 0, 4, 1],
  ['plasma-cannon', 'operator', 1, 8, 2],
  ['net-launcher', 'operator', 1, 2, 0],
  ['rocket-launcher', 'operator', 2, 6, 2],
  ['sniper-rifle', 'operator', 1, 8, 1],
])(
  'T23 the %s of the %s costs %i Heat, and does a d%i and %i, or only the number on a graze',
  (weapon, seat, heat, sides, number) => {
    const game = () => (weapon === 'punch' ? duel('a x').turn('a', 'pilot') : armed('a x', weapon, seat));
    const direct = game().attack('x', weapon, hit(2));
    expect([direct.metal('x'), direct.heat('a'), direct.told('damageRolled')[0]!.sides]).toEqual([
      8 - number,
      8 - heat,
      sides,
    ]);
    expect(game().attack('x', weapon, FAILED).metal('x')).toBe(10 - number);
  },
);

test('T13 each square past the Range is +1, up to twice the Range, and melee stops at its Range', () => {
  const laser = (squares: number) => armed(apart(squares), 'precision-laser', 'operator');
  expect([8, 11, 16].map((squares) => modifiersIn(laser(squares).attack('x', 'precision-laser', FAILED)))).toEqual([
    [],
    ['range 3'],
    ['range 8'],
  ]);
  expect(laser(17).refused(laser(17).attackOn('x', 'precision-laser'))).toBe('T13 outOfRange');
  const whips = [3, 4].map((squares) => armed(apart(squares), 'electric-whip', 'pilot'));
  expect(whips.map((game) => game.refused(game.attackOn('x', 'electric-whip')))).toEqual([null, 'T13 outOfRange']);
});

test.each([
  ['a W x', 'T13 noSight'],
  ['a l x', null],
  ['a b x', null],
  ['a W\n. x', null],
  ['a W\nW x', 'T13 noSight'],
  ['a W .\n. . x', 'T13 noSight'],
])('T3 on %j an attack gives %s', (picture, refusal) => {
  const game = duel(picture).turn('a', 'operator');
  expect(game.refused(game.attackOn('x', 'plasma-cannon'))).toBe(refusal);
});

test('T13 only what is there can be attacked, and no friend', () => {
  const game = duel('a b x').turn('a', 'operator');
  const targets = [
    game.mech('b'),
    { kind: 'mech', unit: 9 },
    { kind: 'drone', unit: 2 },
    { kind: 'turret', square: 3 },
  ];
  const refusals = targets.map((target: any) => game.refused({ type: 'attack', weapon: 'plasma-cannon', target }));
  expect(refusals).toEqual(['T13 friend', 'T13 noTarget', 'T20 noTarget', 'T20 noTarget']);
});

test('an Action that cannot be aimed anywhere gives the reason that is nearest to being mended', () => {
  const game = duel('a W y . . . . . . . . . . . x').turn('a', 'operator');
  const offer = offersOf(game, game.unit('a'), 'operator').find(({ item }) => item === 'plasma-cannon')!;
  expect(offerRefusal(game, offer)?.code).toBe('noSight');
});

test('T14 Aim is −2 on that character’s next attack alone, and does not stack', () => {
  const game = duel('a x .').turn('a', 'operator').do({ type: 'aim' });
  expect(modifiersIn(game.attack('x', 'punch', FAILED))).toEqual([]);
  expect(game.turn('a', 'operator').refused({ type: 'aim' })).toBe('T14 aiming');
  expect(game.attack('x', 'plasma-cannon', { check: 12, damage: 1 }).unit('a').operator.aiming).toBe(false);
});

test('T2, T12 modifiers add up, and a prone target is −2', () => {
  const game = duel(apart(8))
    .set('x', { prone: true, scannedBy: [0] })
    .turn('a', 'operator')
    .do({ type: 'aim' })
    .turn('a', 'operator');
  expect(modifiersIn(game.attack('x', 'plasma-cannon', { check: 13, damage: 1 }))).toEqual([
    'range 2',
    'aim -2',
    'prone -2',
    'scanned -1',
  ]);
});

test('T16 a Shove pushes back a square or knocks prone, and with no room can only knock prone', () => {
  const shove = (result: any) => ({ type: 'shove', unit: 1, result }) as const;
  const game = (picture = 'a x .') => duel(picture).turn('a', 'pilot');
  expect([PASSED, FAILED].map((script) => game().do(shove('push'), script).unit('x').square)).toEqual([2, 1]);
  expect(game('a x W').refused(shove('push'))).toBe('T16 noRoom');
  expect(game('a x W').do(shove('prone'), PASSED).unit('x').prone).toBe(true);
  expect([game('a . x').refused(shove('prone')), game().set('x', { prone: true }).refused(shove('prone'))]).toEqual([
    'T16 notAdjacent',
    'T16 prone',
  ]);
});

const grappled = () => duel('. a x . .\n. b y . .').turn('a', 'pilot').do({ type: 'grapple', unit: 2 }, PASSED);

test('T16 a Grapple stops a mech from moving until it breaks free', () => {
  const game = grappled().turn('b', 'pilot');
  expect(game.refused({ type: 'grapple', unit: 2 })).toBe('T16 held');
  expect(game.turn('x', 'pilot').refused(game.steps('e'))).toBe('T16 held');
  expect(game.do({ type: 'breakFree' }, FAILED).unit('x').held).toEqual({ by: 0 });
  expect(game.turn('x', 'pilot').do({ type: 'breakFree' }, PASSED).refused(game.steps('e'))).toBeNull();
  expect(duel('a x').turn('a', 'pilot').do({ type: 'grapple', unit: 1 }, FAILED).unit('x').held).toBeNull();
});

test('T16 a hold ends when the two are parted, or the holder falls', () => {
  expect(grappled().move('w').unit('x').held).toBeNull();
  expect(
    grappled().turn('y', 'pilot').do({ type: 'shove', unit: 0, result: 'prone' }, PASSED).unit('x').held,
  ).toBeNull();
  expect(
    grappled().set('a', { damage: 9 }).turn('y', 'pilot').attack('a', 'beam-sword', FAILED).unit('x').held,
  ).toBeNull();
  expect(duel('a x').set('a', { prone: true }).turn('a', 'pilot').refused({ type: 'grapple', unit: 1 })).toBe(
    'T16 prone',
  );
});

test('T16 a structure is not Shoved, held or knocked prone', () => {
  const game = mission('a x . y', { a: { additions: ['warhammer'] }, x: { rank: 'structure' } }).turn('a', 'pilot');
  expect(game.refused({ type: 'grapple', unit: 1 })).toBe('T16 structure');
  expect(game.attack('x', 'warhammer', hit(1)).unit('x').prone).toBe(false);
});

test('T17 cover is +2 against an attacker that it is nearer to, until the mech moves', () => {
  const covered = () =>
    duel('. . . . . . .\ny . a l . . x\n. . . . . . .').turn('a', 'pilot').do({ type: 'takeCover' });
  const shotBy = (game: any, name: string) =>
    modifiersIn(game.turn(name, 'operator').attack('a', 'plasma-cannon', FAILED));
  expect([shotBy(covered(), 'x'), shotBy(covered(), 'y'), shotBy(covered().move('n'), 'x')]).toEqual([
    ['cover 2'],
    [],
    [],
  ]);
  expect(covered().turn('a', 'pilot').refused({ type: 'takeCover' })).toBe('T17 inCover');
  expect(duel('a . x . . .\n. . . . . .').turn('a', 'pilot').refused({ type: 'takeCover' })).toBe('T17 noCover');
});

test('T21 a damage die of 1 does nothing to a Bear, number and all, and a graze still does', () => {
  const struck = (script: any) =>
    duel('a x', { x: BEAR }).turn('a', 'pilot').attack('x', 'beam-sword', script).metal('x');
  expect([hit(1), hit(2), FAILED].map(struck)).toEqual([12, 8, 10]);
});

const camouflaged = (picture: string) =>
  duel(picture, { x: CHAMELEON }).turn('x', 'operator', 'swift').do({ type: 'camouflage' });

test('T22 Camouflage costs 2 Heat, and an attack then misses on a 1 of a d4 without a graze', () => {
  const shot = (script: any) =>
    camouflaged('a . x').turn('a', 'operator').attack('x', 'plasma-cannon', script).metal('x');
  expect([camouflaged('a . x').heat('x'), shot({ camouflage: 1 }), shot({ camouflage: 2, ...FAILED })]).toEqual([
    8, 8, 6,
  ]);
  expect(camouflaged('a . x').turn('x', 'pilot').refused({ type: 'camouflage' })).toBe('T22 camouflaged');
  expect(duel('a x').turn('a', 'pilot').refused({ type: 'camouflage' })).toBe('T22 notOffered');
});

test('T22 a hidden mech is attacked only from next to it, until a Scan finds it', () => {
  expect(duel('a x', { a: CHAMELEON }).turn('a', 'pilot').refused({ type: 'hide' })).toBe('T22 notCamouflaged');
  expect(camouflaged('a . x').turn('x', 'pilot').do({ type: 'hide' }, FAILED).unit('x').hidden).toBe(false);
  const game = camouflaged('a . x b').turn('x', 'pilot').do({ type: 'hide' }, PASSED);
  expect(game.turn('x', 'pilot', 'swift').refused({ type: 'hide' })).toBe('T22 hidden');
  expect(game.turn('a', 'operator').refused(game.attackOn('x', 'plasma-cannon'))).toBe('T22 hidden');
  expect(game.turn('b', 'operator').refused(game.attackOn('x', 'plasma-cannon'))).toBeNull();
  expect(game.do({ type: 'scan', unit: 2 }, PASSED).unit('x')).toMatchObject({ hidden: false, camouflaged: true });
});

test('T22 attacking or calling an Order ends Camouflage', () => {
  expect(camouflaged('a x').turn('x', 'pilot').attack('a', 'punch', FAILED).unit('x').camouflaged).toBe(false);
  const game = camouflaged('a x')
    .set('x', { orders: ['smoke-screen'] })
    .turn('x', 'operator');
  expect(game.do(game.callOn('smoke-screen', 0)).unit('x').camouflaged).toBe(false);
});

test.each([
  ['warhammer', 'pilot', { prone: true }],
  ['electric-whip', 'pilot', { heatSpent: 2 }],
  ['net-launcher', 'operator', { held: { by: null } }],
])('T23 the effect of the %s needs a Direct Hit', (weapon, seat, effect) => {
  expect(armed('a x', weapon, seat).attack('x', weapon, hit(1)).unit('x')).toMatchObject(effect);
  expect(armed('a x', weapon, seat).attack('x', weapon, FAILED).unit('x')).not.toMatchObject(effect);
});

test('T10, T23 a drain stops at 0, and works even when Plating stops the damage', () => {
  const game = armed('a x', 'electric-whip', 'pilot', { x: BEAR })
    .set('x', { heatSpent: 5 })
    .attack('x', 'electric-whip', hit(1));
  expect([game.heat('x'), game.metal('x')]).toEqual([0, 12]);
});

test('T23 a rocket’s Direct Hit does its number to every mech next to the target', () => {
  const after = (script: any) =>
    armed('a . b x y . z', 'rocket-launcher', 'operator').attack('x', 'rocket-launcher', script);
  expect([hit(3), FAILED].map((script) => [...'bxyz'].map(after(script).metal))).toEqual([
    [8, 5, 8, 10],
    [10, 8, 10, 10],
  ]);
});

test('T23 the sniper rifle ignores cover and Plating', () => {
  const game = armed('a . l x', 'sniper-rifle', 'operator', { x: BEAR })
    .set('x', { inCover: true })
    .attack('x', 'sniper-rifle', hit(1));
  expect([modifiersIn(game), game.metal('x')]).toEqual([[], 10]);
});
