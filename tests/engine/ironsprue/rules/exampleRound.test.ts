import { expect, test } from 'vitest';
import { skirmish } from '../../../support/skirmish';

test('A2, D5, F2, F3, F4, F5, F6, F10, G1, H5: the example round, die for die', () => {
  const {
    game,
    R: reaver,
    S: spotter,
    B: bastion,
  } = skirmish('R1 .1 .1 .1 .1 . . l B / . . . . . S', {
    order: 'SRB',
    R: {
      rightHand: 'autocannon',
      pilot: { name: 'Ruko', gunnery: 2 },
      ability: { when: { kind: 'movedFar', hexes: 4 }, effect: { kind: 'attackDice', amount: 1 } },
    },
    B: { chassis: 'heavy', rightHand: 'cannon', pilot: { name: 'Sato', piloting: 1 } },
    tune(pack) {
      for (const item of pack.equipment) if (item.id === 'autocannon' && item.kind === 'ranged') item.damage = '1d6+1';
    },
  });
  spotter.lockOn(bastion, { lock: 14 });
  spotter.do('endActivation');

  reaver.move('e e e e');
  expect(game.activation.mp).toBe(1);
  reaver.fire('autocannon', bastion, {
    condition: 2,
    hit: [1, 11, 4],
    location: ['legs', 'rightArm'],
    penetration: 3,
    damage: 4,
  });

  expect(game.conditions).toEqual({ highGround: 1, locked: 1, ability: 1, hardCover: -2 });
  expect(game.event('volleyBegan')).toMatchObject({ dice: [2], result: 2, shots: 3 });
  expect(game.events('hitRolled')).toMatchObject([
    { die: 1, hit: false },
    { total: 15, evasion: 8, hit: true },
    { total: 8, evasion: 8, hit: true },
  ]);
  expect(game.events('locationRolled')).toMatchObject([
    { named: 'legs', struck: null },
    { named: 'rightArm', struck: 'rightArm' },
  ]);
  expect(game.event('penetrationRolled').result).toBe('full');
  expect(bastion.damage).toEqual({ rightArm: 5 });
  expect(reaver.now.heat).toBe(2);

  reaver.do('endActivation');
  expect(game.asked).toBe('activation B');
});
