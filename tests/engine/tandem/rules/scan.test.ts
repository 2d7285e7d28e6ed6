import { expect, test } from 'vitest';
import { planAttack } from '../../../../src/engine/tandem/attack/plan';
import { eventSeenBy, stateSeenBy } from '../../../../src/engine/tandem/model/secrets';
import { attackOdds, damageToKill } from '../../../../src/engine/tandem/odds/odds';
import { armOf } from '../../../../src/engine/tandem/unit/systems';
import { FAILED, hit, PASSED } from '../../../support/tandemGame';
import { duel, mission } from '../../../support/tandemStage';

const SCAN = { type: 'scan', unit: 1 } as const;
const seen = (game: any, viewer: any = null) => stateSeenBy(game.state, viewer).units[1]!;
const secret = (effect: string, secretAmount = 2) => ({ secret: effect, secretAmount });

/** All that the players are given while they shoot at an enemy, are shot by it, harpoon it and look at their odds. */
function viewOf(x: any) {
  const game = mission('a . x . y', { a: { custom: 'voltaic-harpoon' }, x });
  const events: unknown[] = [];
  const note = () => events.push(...game.events.map((event) => eventSeenBy(event, 0)));
  game.turn('a', 'operator').attack('x', 'harpoon-gun', { ...hit(2), choice: 2, turns: 3 });
  note();
  game.turn('x', 'pilot').attack('a', 'light-machine-gun', FAILED);
  note();
  const scene = { pack: game.pack, state: stateSeenBy(game.state, 0) };
  const [unit] = scene.state.units;
  const odds = attackOdds(
    scene,
    planAttack(scene, unit!, 'operator', armOf(scene, unit!, 'operator', 'plasma-cannon')!, game.mech('x')),
  );
  game
    .set('x', { damage: x.metal - 1 })
    .turn('a', 'operator')
    .attack('x', 'plasma-cannon', FAILED);
  const wrecks = stateSeenBy(game.state, null).battle!.ground.wrecks;
  return { state: scene.state, events, odds, wrecks, destroyed: eventSeenBy(game.told('destroyed')[0]!, null) };
}

test('T18 two enemies that differ only in their stat blocks look the same to the players, odds and all', () => {
  const plain = viewOf({ metal: 12, weapons: ['light-machine-gun', 'beam-sword'] });
  const other = {
    metal: 30,
    heat: 9,
    move: 2,
    prowess: 9,
    trait: 'plating',
    orders: ['airstrike'],
    ...secret('spikes'),
  };
  expect(viewOf({ ...other, weapons: ['light-machine-gun', 'warhammer'] })).toEqual(plain);
  expect(plain.odds.kill).toBeNull();
});

test('T18 the players see whether an enemy is under half Metal, and the GM sees everything', () => {
  const game = mission('a x').turn('a', 'operator');
  expect(seen(game.attack('x', 'plasma-cannon', hit(1))).underHalf).toBe(false);
  expect(seen(game.attack('x', 'punch', hit(1))).underHalf).toBe(true);
  expect([seen(game, 1).spec.metal, damageToKill(seen(game, 1), true), eventSeenBy(game.events[1]!, 1)]).toEqual([
    6,
    2,
    game.events[1],
  ]);
});

test('T18 a Scan is a Precision check that needs no sight, and shows that one enemy’s stat block', () => {
  const scanning = () => mission('a W x y', { x: { orders: ['airstrike'] } }).turn('a', 'operator', 'swift');
  expect(seen(scanning().do(SCAN, FAILED)).veil.block).toBe(true);
  const game = scanning().do(SCAN, { check: 10 });
  expect([seen(game), stateSeenBy(game.state, 0).units[2]!.veil.block]).toEqual([game.unit('x'), true]);
  expect(game.turn('a', 'operator').refused(SCAN)).toBe('T18 scanned');
});

test('T18 a Scan reaches an enemy within 20, and is an Operator’s', () => {
  const game = duel(`a ${'. '.repeat(19)}x y`).turn('a', 'operator');
  expect([0, 1, 2].map((unit) => game.refused({ type: 'scan', unit }))).toEqual([
    'T18 noTarget',
    null,
    'T18 outOfRange',
  ]);
  expect(game.turn('a', 'pilot').refused(SCAN)).toBe('T18 notOffered');
});

test('T18 a Scan gives that crew alone −1 against that enemy', () => {
  const game = duel('a x b').turn('a', 'operator').do({ type: 'scan', unit: 2 }, PASSED);
  expect(game.attack('x', 'punch', { check: 11, damage: 1 }).metal('x')).toBe(9);
  expect(game.turn('b', 'pilot').attack('x', 'punch', { check: 11 }).metal('x')).toBe(9);
});

test('T18 a secret takes a Scan passed by 5, or a second one', () => {
  const scanned = (check: number) =>
    mission('a . x', { x: secret('frenzy') })
      .turn('a', 'operator')
      .do(SCAN, { check });
  const game = scanned(6);
  expect([seen(game).spec.metal, seen(game).spec.secret!.effect, seen(scanned(5)).spec.secret!.effect]).toEqual([
    6,
    'unknown',
    'frenzy',
  ]);
  expect(JSON.stringify(game.events.map((event) => eventSeenBy(event, 0)))).not.toContain('frenzy');
  expect(seen(game.turn('a', 'operator').do(SCAN, { check: 10 })).spec.secret).toEqual({ effect: 'frenzy', amount: 2 });
});

const struck = (x: any, script: any) =>
  mission('a x y . . z', { x }).turn('a', 'pilot').attack('x', 'beam-sword', script);

test('T18 a secret is shown when it first acts, and the stat block is not', () => {
  const game = struck(secret('spikes'), FAILED);
  expect([game.metal('a'), seen(game).spec.secret!.effect, seen(game).spec.prowess]).toEqual([8, 'spikes', 0]);
  expect(eventSeenBy(game.told('unveiled')[0]!, 0)).toMatchObject({ spec: { prowess: 0, systems: [] } });
});

test('T18 an enemy that explodes hurts the mechs next to it', () => {
  expect([...'ayz'].map(struck(secret('explodes', 3), hit(4)).metal)).toEqual([7, 3, 6]);
});

test('T18 an enemy on its last legs outlasts one blow', () => {
  const game = struck(secret('lastLegs'), hit(6));
  expect([game.metal('x'), game.turn('a', 'pilot').attack('x', 'beam-sword', FAILED).unit('x').status]).toEqual([
    2,
    'destroyed',
  ]);
  expect(damageToKill(mission('a x', { x: secret('lastLegs') }).unit('x'), true)).toBe(Infinity);
});

test('T18 an enemy that repairs itself does so as each round begins', () => {
  expect(struck(secret('selfRepair'), hit(3)).endRound().metal('x')).toBe(3);
});

test('T18 an enemy in a frenzy does more under half Metal', () => {
  const answered = (script: any) =>
    struck(secret('frenzy'), script).turn('x', 'pilot').attack('a', 'light-machine-gun', FAILED).metal('a');
  expect([answered(hit(1)), answered(hit(2))]).toEqual([9, 7]);
});
