import { describe, expect, test } from 'vitest';
import { columnOf, distance, squareAt } from '../../../../src/engine/core/square';
import { AT_ONCE, duel } from '../../../support/tandemStage';
import { FAILED, frozenTandemPack, hit, type TandemGame } from '../../../support/tandemGame';
import { veteran, watch } from './watch';

const did = (commands: any[], wanted: object) => expect(commands).toContainEqual(expect.objectContaining(wanted));
const never = (commands: any[], wanted: object) => expect(commands).not.toContainEqual(expect.objectContaining(wanted));
const speedOf = (game: TandemGame, seat: string) =>
  veteran(game).declarations.find((each: any) => each.unit === 0 && each.seat === seat).speed;

function lay(game: TandemGame, ground: object, more: object = {}) {
  game.state = { ...game.state, battle: { ...game.battle, ground: { ...game.battle.ground, ...ground }, ...more } };
  return game;
}
const markOn = (game: TandemGame, name: string, side: number, round = 1) =>
  lay(game, {}, { marks: [{ order: 'orbital-strike', by: 0, side, squares: [game.unit(name).square], round }] });

/** A chassis with these systems, and otherwise a Bear's numbers. */
const armedWith = (primary: string, auxiliary: string) => ({
  pack: { chassis: [...frozenTandemPack.chassis, { ...frozenTandemPack.chassis[0]!, id: 'own', primary, auxiliary }] },
});
const OWN = { chassis: 'own' };

describe('declaring and moving', () => {
  test('it walks round a wall to the beacon', () => {
    const game = duel(
      `. . . . . . . . . . . W x
       . . W W W . . . . . . W W
       . . a . W . B . . . . . .
       . . W W W . . . . . . . .`,
      { a: { chassis: 'bear' } },
    );
    watch(game);
    expect(game.battle.score).toEqual([2, 0]);
  });

  test('it declares fast enough to leave a mark, and leaves it', () => {
    const game = markOn(duel('. a x . . .\n. . . . . .', { a: { additions: ['warhammer'] } }), 'a', 1);
    expect(speedOf(game, 'pilot')).not.toBe('slow');
    watch(game);
    expect(game.metal('a')).toBe(10);
  });

  test('with no Heat to spare, it declares Slow to move and then strike', () => {
    const game = duel('a . . x . .', { a: { chassis: 'bear' } }).set('a', { heatSpent: 5 });
    expect(speedOf(game, 'pilot')).toBe('slow');
    did(watch(game), { weapon: 'beam-sword', type: 'attack' });
    expect(game.heat('a')).toBe(1);
  });

  test('a mech that would not live to swing a sword punches first', () => {
    const game = duel('. a x . . .', { x: { prowess: 14 } })
      .set('a', { damage: 8 })
      .set('x', { damage: 9 });
    expect(speedOf(game, 'pilot')).toBe('swift');
  });

  test('it runs straight, for a Charge', () => {
    const game = duel('. . . . . . . .\n. . . . . . . .\na . . . . . x .\n. . . . . . . .').turn('a', 'pilot');
    game.do(veteran(game));
    expect(game.battle.turn!.straight).toBeGreaterThanOrEqual(4);
    expect(veteran(game)).toMatchObject({ type: 'attack', weapon: 'beam-sword' });
  });

  test('it gets up, breaks free, and pulls out a harpoon', () => {
    const apart = () => duel('a . . . . . . B . . . W x');
    did(watch(apart().set('a', { prone: true })), { type: 'standUp' });
    did(watch(apart().set('a', { held: { by: null } })), { type: 'breakFree' });
    did(watch(apart().set('a', { harpoons: [{ system: 'beam-sword', turns: 4 }] })), { type: 'removeHarpoon' });
  });

  test('it leaves a fire, or puts it out if it cannot', () => {
    const fires = [{ square: 0, until: 9 }];
    const [free, penned] = [lay(duel('a . . . W x'), { fires }), lay(duel('a W . . W x'), { fires })];
    watch(free);
    did(watch(penned), { type: 'putOutFire' });
    expect([free.metal('a'), penned.metal('a')]).toEqual([10, 10]);
  });

  test('it salvages a wreck that is worth the walk', () => {
    const wrecks = [{ square: 0, unit: 1, drawing: 'bear', salvage: ['heavy-machine-gun'] }];
    const game = lay(duel('. B a . W x'), { wrecks });
    watch(game);
    expect(game.unit('a').spec.systems).toContain('heavy-machine-gun');
  });
});

describe('weapons', () => {
  const stock = frozenTandemPack.weapons.filter(({ supply }) => supply === 'stock');
  test.each(stock)('it attacks with the $name', ({ id, seat }) => {
    const setting = seat === 'pilot' ? armedWith(id, 'precision-laser') : armedWith('beam-sword', id);
    did(watch(duel('a . . x . .', { a: OWN }, setting)), { type: 'attack', weapon: id });
  });

  test('it takes the kill that the odds offer, and not the nearer enemy', () => {
    const game = duel('a . x . . .\n. . . . y .').set('y', { damage: 8 }).turn('a', 'operator');
    expect(veteran(game).target).toEqual(game.mech('y'));
  });

  const shot = (picture: string, addition: string, prepare: (game: TandemGame) => unknown) => {
    const game = duel(picture, { a: { chassis: 'bear', additions: [addition] } }).turn('a', 'operator');
    prepare(game);
    return veteran(game).weapon;
  };
  const plain = () => null;

  test('it nets an enemy that is under a mark, and otherwise shoots it', () => {
    expect(shot('a x . . . .', 'net-launcher', (game) => markOn(game, 'x', 0))).toBe('net-launcher');
    expect(shot('a x . . . .', 'net-launcher', plain)).toBe('precision-laser');
  });

  test('it fires a rocket into a crowd, and not next to a friend', () => {
    expect(shot('a . . . x y z', 'rocket-launcher', plain)).toBe('rocket-launcher');
    expect(shot('a . . . x b .', 'rocket-launcher', plain)).toBe('precision-laser');
  });

  test('it whips the enemy that has its last Heat to lose', () => {
    const game = duel('x l l a l l y', { a: { additions: ['electric-whip'] } }).set('y', { heatSpent: 6 });
    expect(veteran(game.turn('a', 'pilot'))).toEqual(game.attackOn('y', 'electric-whip'));
  });

  test('it shoots down a drone that has much to mend, and a turret that is manned', () => {
    const mending = duel('a . . x . .', { a: { chassis: 'bear' }, x: { chassis: 'bear' } });
    mending.set('x', { drone: 'repair-drone', damage: 5 }).turn('a', 'operator');
    expect(veteran(mending).target.kind).toBe('drone');
    const manned = lay(duel('a . . . . x'), { turrets: [{ square: 4, side: 1, weapon: 'turret-gun' }] });
    expect(veteran(manned.set('x', { turret: 4 }).turn('a', 'operator')).target.kind).toBe('turret');
  });
});

describe('other Actions', () => {
  test('it shoves the last enemy off the beacon', () => {
    const game = duel('W a x . . .\nW B W W W W', { a: { chassis: 'bear', prowess: 14 }, x: { chassis: 'bear' } });
    did(watch(game.declare({ x: 'swift' }).turn('a', 'pilot')), { type: 'shove', result: 'push' });
    expect(game.battle.score).toEqual([2, 0]);
  });

  test('it knocks an enemy down and calls a strike on it, which it cannot dodge', () => {
    const game = duel('a x . . . .', { a: { chassis: 'bear', orders: ['orbital-strike'] }, x: { prowess: 12 } });
    const commands = watch(game, { others: 'normal' });
    did(commands, { type: 'shove', result: 'prone' });
    did(commands, { order: 'orbital-strike', square: game.unit('x').square });
  });

  test('it Grapples a clumsy enemy that is under a mark', () => {
    const game = markOn(duel('a x . . . .', { a: { chassis: 'bear' }, x: { prowess: 4 } }), 'x', 0);
    did(watch(game.declare({ a: 'normal', x: 'normal' })), { type: 'grapple' });
  });

  test('it waits on Overwatch for a blade to come, and takes the shot', () => {
    const game = duel('B a . . . . . . x', { a: { chassis: 'bear' } })
      .set('a', { heatSpent: 5 })
      .turn('a', 'pilot');
    expect(veteran(game)).toEqual({ type: 'overwatch', weapon: 'beam-sword' });
    game.do(veteran(game)).turn('x', 'pilot').moveTo(2);
    expect(veteran(game)).toEqual({ type: 'takeOverwatchShot' });
  });

  test('it takes cover from guns that it cannot reach, and Aims with nothing to do', () => {
    const guns = { x: { additions: ['heavy-machine-gun'], prowess: 14, precision: 14 } };
    did(watch(duel('B a l . . . x', guns)), { type: 'takeCover' });
    did(watch(duel('B a W . . . . . . . . . x')), { type: 'aim' });
  });

  test('a Chameleon under fire camouflages itself and hides', () => {
    const gunner = { additions: ['heavy-machine-gun', 'sniper-rifle'], prowess: 16, precision: 16 };
    const game = duel('B a . . . . . . . . . . x\nW W W W W W W W W W . . y', {
      a: { chassis: 'chameleon', precision: 3, prowess: 15 },
      x: gunner,
      y: gunner,
    });
    watch(game.set('a', { damage: 3 }), { rounds: 2 });
    expect(game.unit('a')).toMatchObject({ camouflaged: true, hidden: true });
  });

  test('it Scans for a hidden enemy', () => {
    const game = duel('a . . . . x', { x: { chassis: 'chameleon' } }).set('x', { camouflaged: true, hidden: true });
    expect(veteran(game.turn('a', 'operator'))).toEqual({ type: 'scan', unit: 1 });
  });
});

describe('Orders', () => {
  const FIELD = '. . . . . . . . . . . . . . . .';

  test('an Airstrike covers two enemies and no friend', () => {
    const game = duel(`a . . . . . . b . x . . . y . .\n${FIELD}`, { a: { orders: ['airstrike'] } }, AT_ONCE);
    game.turn('a', 'operator').do(veteran(game), { damage: [2, 2] });
    expect([...'abxy'].map(game.metal)).toEqual([10, 10, 6, 6]);
  });

  test('a marked strike is kept from an enemy that can step aside, and called on one that is held', () => {
    const staged = () => duel('a l . . . x .', { a: { orders: ['orbital-strike'] } });
    never(watch(staged(), { others: 'swift' }), { type: 'callOrder' });
    did(watch(staged().set('x', { held: { by: null } }), { others: 'swift' }), { order: 'orbital-strike', square: 5 });
  });

  test.each(['airstrike', 'fire-bomb'])('%s goes on the beacon that the enemy holds', (order) => {
    const game = duel(`a . . W . . . . . . . . x . . .\n. . . W . . . . . . . . B y . .`, { a: { orders: [order] } });
    watch(game);
    expect(game.battle.marks[0]!.squares).toEqual(
      expect.arrayContaining([game.unit('x').square, game.unit('y').square]),
    );
  });

  test('smoke blinds guns that it cannot answer, unless they see through it', () => {
    const staged = (more: string[]) =>
      duel('B a l . . . . . . . . . . . x .', {
        a: { orders: ['smoke-screen'] },
        x: { additions: ['sniper-rifle', 'heavy-machine-gun', ...more] },
      });
    did(watch(staged([])), { order: 'smoke-screen' });
    never(watch(staged(['smoke-scanner'])), { order: 'smoke-screen' });
  });

  test('Movable Cover bars the way to the beacon', () => {
    const game = duel('. . . . . . . . . . .\na B . . . . . . . x .\n. . . . . . . . . . .', {
      a: { orders: ['movable-cover'], precision: 4 },
    });
    game.turn('a', 'operator').do(veteran(game));
    expect(game.battle.ground.covers[0]!.squares.map(columnOf)).toEqual([2, 2, 2]);
  });

  test('it lifts Movable Cover that is in its way, and puts it down towards the enemy’s guns', () => {
    const covers = [{ order: 'movable-cover', squares: [1, 2, 3] }];
    did(watch(lay(duel('a . . . . . B . . . . . W x'), { covers })), { type: 'pickUpCover' });
    const open = '. . . . . . . . l . .';
    const game = duel(`${open}\nB a . . . . . . l x .\n${open}`, { x: { additions: ['heavy-machine-gun'] } });
    did(watch(game.set('a', { carrying: 'movable-cover' }), { rounds: 2 }), { type: 'putDownCover' });
  });

  test('it sets up a turret at the beacon, mans it and fires it', () => {
    const game = duel('. . . l . . . . . . x\nB a . l . . . . . . .', {
      a: { chassis: 'bear', prowess: 14, precision: 6, orders: ['turret'] },
    });
    const commands = watch(game, { rounds: 2 });
    did(commands, { type: 'manTurret' });
    did(commands, { type: 'attack', weapon: 'turret-gun' });
  });

  test('a drone goes to the friend that is hurt, and is kept while none is', () => {
    const staged = () => duel('a . b . l . . x', { a: { orders: ['repair-drone'] } }).turn('a', 'operator');
    expect(veteran(staged().set('b', { damage: 6 }))).toMatchObject({ order: 'repair-drone', square: 2 });
    expect(veteran(staged()).type).toBe('attack');
  });
});

describe('modules', () => {
  test('Thrusters take it over rubble to the beacon', () => {
    const game = duel('a r r r r . B W x', { a: { chassis: 'bear', additions: ['thrusters'] } });
    did(watch(game), { type: 'move', thrusters: true });
    expect(game.battle.score).toEqual([2, 0]);
  });

  test('a Smoke Scanner lets it shoot through smoke', () => {
    const smoke = [1, 2, 3, 4].map((square) => ({ square, until: 9 }));
    const game = lay(duel('a l . . x .', { a: { additions: ['smoke-scanner'] } }), { smoke });
    did(watch(game), { type: 'attack' });
  });

  test('it raises a Magnetic Shield against a hit, but not with its last Heat against a scratch', () => {
    const shotAt = (heatSpent: number) =>
      duel('a . . . . x', { a: { additions: ['magnetic-shield'] }, x: { chassis: 'bear' } })
        .set('a', { heatSpent })
        .turn('x', 'operator');
    expect(veteran(shotAt(0).attack('a', 'precision-laser', hit(4))).type).toBe('react');
    expect(veteran(shotAt(7).attack('a', 'precision-laser', FAILED)).type).toBe('pass');
  });

  test('a mech that is nearly lost blows itself up among enemies, and a sound one does not', () => {
    const staged = () => duel('x a y . . .', { a: { additions: ['self-destruct'] } }).turn('a', 'pilot');
    expect(veteran(staged().set('a', { damage: 9 })).type).toBe('selfDestruct');
    expect(veteran(duel('. a y . . .', { a: { additions: ['self-destruct'] } }).turn('a', 'pilot')).type).not.toBe(
      'selfDestruct',
    );
  });

  test('a Firebomb goes on enemies that cannot leave it', () => {
    const game = duel('a . W . x y', { a: { additions: ['firebomb'] } })
      .set('x', { prone: true })
      .set('y', { prone: true });
    did(watch(game), { type: 'firebomb' });
  });
});

describe('templates', () => {
  test('Against the Odds: it stands where two enemies are adjacent', () => {
    const game = duel('. . . x . .\na . . . . .\n. . . y . .', { a: { chassis: 'bear' } }, { level: 1 }).turn(
      'a',
      'pilot',
    );
    game.do(veteran(game));
    expect([...'xy'].map((name) => distance(game.unit(name).square, game.unit('a').square))).toEqual([1, 1]);
  });

  test('Fast Hands: it swings a sword in a Swift turn', () => {
    const game = duel('a x . . . .', {}, { level: 2 }).set('x', { damage: 4 }).turn('a', 'pilot', 'swift');
    expect(veteran(game)).toMatchObject({ type: 'attack', weapon: 'beam-sword' });
  });

  test('Push the Machine: at 0 Heat it restores some', () => {
    did(watch(duel('B a . W . x', {}, { level: 3 }).set('a', { heatSpent: 8, used: ['spareMech'] })), {
      type: 'pushTheMachine',
    });
  });

  test('Last Stand: it turns to the enemy that a graze would destroy', () => {
    const game = duel('a . x . . .\n. . . y . .', { a: { precision: 6 } }, { level: 4 })
      .set('x', { damage: 9 })
      .set('y', { damage: 6 });
    expect(veteran(game.turn('a', 'operator')).target).toEqual(game.mech('y'));
  });

  test('Spare Mech: it replaces a lost mech at the beacon, and one that is about to be lost', () => {
    const lost = duel('a . . . B . W x', {}, { level: 1 }).declare().set('a', { status: 'destroyed' });
    watch(lost);
    expect(lost.battle.score).toEqual([2, 0]);
    did(watch(duel('a . l . . x', {}, { level: 1 }).set('a', { damage: 9 })), { type: 'callSpare' });
    never(watch(duel('a . l . . x', {}, { level: 1 })), { type: 'callSpare' });
  });

  test('Experimental Tech: it counts on the extra damage for a kill', () => {
    const target = (level: number) =>
      veteran(
        duel('a . . x . . . . . . . y', { a: { precision: 5 } }, { level })
          .set('y', { damage: 6 })
          .set('x', { damage: 5 })
          .turn('a', 'operator'),
      ).target.unit;
    expect([target(1), target(2)]).toEqual([1, 2]);
  });

  test('it fires a Voltaic Harpoon', () => {
    did(watch(duel('a l . . x .', { a: { custom: 'voltaic-harpoon' } }, { level: 4 })), { weapon: 'harpoon-gun' });
  });

  test('it Boost Jumps a wall to the beacon', () => {
    const game = duel('a . W . . . B . W x', { a: { custom: 'boost-jump' } }, { level: 4 });
    did(watch(game), { type: 'jump' });
    expect([game.battle.score, distance(game.unit('a').square, squareAt(6, 0)) <= 1]).toEqual([[2, 0], true]);
  });

  test('it makes an Emergency Repair against a fatal blow', () => {
    const game = duel('a x . . . .', { a: { custom: 'emergency-repair' } }, { level: 4 }).set('a', { damage: 5 });
    game.turn('x', 'pilot').attack('a', 'beam-sword', { ...hit(2), misfire: 6 });
    expect(veteran(game)).toEqual({ type: 'react', module: 'emergency-repair' });
  });
});
