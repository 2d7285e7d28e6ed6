import { expect, test } from 'vitest';
import { goalSchema } from '../../../../src/engine/tandem/pack/missions';
import { packAdvice } from '../../../../src/engine/tandem/pack/packAdvice';
import { packFaults } from '../../../../src/engine/tandem/pack/packFaults';
import { standardPack } from '../../../../src/games/tandem/files/standardPack';

const { missions, enemies, orders, numbers } = standardPack;
const battles = missions.flatMap((mission) => mission.battles);
const fighters = enemies.filter(({ rank }) => rank !== 'structure');

test('the standard career is sound', () => {
  expect([...packFaults(standardPack), ...packAdvice(standardPack)]).toEqual([]);
});

test('its five missions have every kind of goal, and field every enemy against two crews', () => {
  const met = battles.flatMap(({ forces }) => forces.filter(({ crews = 2 }) => crews <= 2).map(({ enemy }) => enemy));
  expect(missions).toHaveLength(5);
  expect(new Set(battles.map(({ goal }) => goal.kind))).toEqual(new Set(goalSchema.shape.kind.options));
  expect(new Set(met)).toEqual(new Set(enemies.map(({ id }) => id)));
  expect(fighters.length).toBeGreaterThanOrEqual(8);
});

test.each([2, 3])('each mission has more enemies than %i crews can buy Orbital Strikes', (crews) => {
  const { points } = orders.find(({ id }) => id === 'orbital-strike')!;
  missions.forEach((mission, level) => {
    const met = mission.battles
      .flatMap(({ forces }) => forces)
      .filter((force) => (force.crews ?? 2) <= crews && fighters.some(({ id }) => id === force.enemy));
    expect(met.length, mission.name).toBeGreaterThan(crews * Math.floor((numbers.crew.orderPoints + level) / points));
  });
});
