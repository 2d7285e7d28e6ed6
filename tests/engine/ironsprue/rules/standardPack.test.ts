import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import firstRelease from '../../../../rules/ironsprue/first-release.json';
import { assemble } from '../../../../src/engine/ironsprue/build/assemble';
import { rosterFaults, teamFault, TRIOS } from '../../../../src/engine/ironsprue/build/legality';
import { packAdvice } from '../../../../src/engine/ironsprue/build/packAdvice';
import { packFaults } from '../../../../src/engine/ironsprue/build/packFaults';
import { present } from '../../../../src/engine/core/inconsistency';
import { usualPool } from '../../../../src/engine/ironsprue/pack/playableMaps';
import { seededDice } from '../../../../src/engine/core/dice';
import { packSchema } from '../../../../src/engine/ironsprue/pack/pack';
import { randomRoster } from '../../../../src/games/ironsprue/trials/randomRoster';
import { standardPack as pack } from '../../../../src/games/ironsprue/files/standardPack';

const kit = (name: string) =>
  assemble(
    pack,
    present(
      pack.kits.find((build) => build.name === name),
      name,
    ),
  );
const distinct = (values: unknown[]) => new Set(values.map((value) => JSON.stringify(value))).size;

test('B5, H1: the standard pack has no faults', () => {
  expect([...packFaults(pack), ...packAdvice(pack)]).toEqual([]);
});

test('B6: the four kits are a legal roster, and every trio of them is legal', () => {
  expect(rosterFaults(pack, pack.kits)).toEqual([]);
  expect(TRIOS.map((team) => teamFault(pack, pack.kits, team))).toEqual([null, null, null, null]);
});

test('B3 to B5: the kits and other rosters of the first release are still legal', () => {
  const old = packSchema.parse(firstRelease);
  const dice = seededDice('stored');
  const rosters = [old.kits, ...Array.from({ length: 50 }, () => randomRoster(old, dice))];
  expect(rosters.flatMap((roster) => rosterFaults(pack, roster))).toEqual([]);
});

test.each(readdirSync('benchmarks/rosters'))('B1 to B5: %s, which the balance is measured with, is legal', (file) => {
  expect(rosterFaults(pack, JSON.parse(readFileSync(`benchmarks/rosters/${file}`, 'utf8')).mechs)).toEqual([]);
});

test('B6, D5: Ruko’s Reaver has the Autocannon and a bonus die for a long move; Sato’s Bastion has the Cannon', () => {
  const [reaver, bastion] = [kit('Reaver'), kit('Bastion')];
  const autocannon = Object.values(reaver.gear).find(({ item }) => item.name === 'Autocannon')?.item;
  expect(reaver.pilot).toMatchObject({
    name: 'Ruko',
    ability: { when: { kind: 'movedFar' }, effect: { kind: 'attackDice', amount: 1 } },
  });
  expect(autocannon).toMatchObject({ shots: 3, heat: 2 });
  expect(autocannon?.tags).not.toContain('heavy');
  expect(bastion.pilot.name).toBe('Sato');
  expect([bastion.gear.rightHand?.item.name, bastion.gear.leftHand?.item.name]).toContain('Cannon');
});

test('D2, D4: there are at least 12 pilots, over 4 Factions and 4 Specialties, with 3 bonded pairs', () => {
  const { pilots } = pack;
  expect(pilots.length).toBeGreaterThanOrEqual(12);
  expect(distinct(pilots.map(({ faction }) => faction))).toBeGreaterThanOrEqual(4);
  expect(distinct(pilots.map(({ specialty }) => specialty))).toBeGreaterThanOrEqual(4);
  expect(pilots.filter(({ bond }) => bond).length / 2).toBeGreaterThanOrEqual(3);
});

test('D2: no two Abilities share a name, or do the same thing', () => {
  const abilities = pack.pilots.map(({ ability }) => ability);
  expect(distinct(abilities.map(({ name }) => name))).toBe(abilities.length);
  expect(distinct(abilities.map(({ when, effect }) => [when.kind, { ...effect, amount: 0 }]))).toBe(abilities.length);
});

test('H1: five maps have height, walls and four zones, and Flat has none of them', () => {
  const features = pack.maps.map(({ name, height, terrain, zones }) => [
    name,
    { hills: /[1-9]/.test(height.join('')), walls: /[lH]/.test(terrain.join('')), zones: zones.length },
  ]);
  const zoned = { hills: true, walls: true, zones: 4 };
  expect(Object.fromEntries(features)).toMatchObject({
    Quarry: zoned,
    Foundry: zoned,
    Causeway: zoned,
    Reservoir: zoned,
    Tenements: zoned,
    Flat: { hills: false, walls: false, zones: 0 },
  });
});

test('J1: the usual pool leaves out the extra maps, until the others are too few', () => {
  expect(usualPool(pack.maps)).toEqual(['quarry', 'foundry', 'causeway']);
  expect(usualPool(pack.maps, 3)).toEqual(['quarry', 'foundry', 'causeway']);
  expect(usualPool(pack.maps.slice(1), 3)).toEqual(['foundry', 'causeway', 'reservoir', 'tenements']);
  expect(usualPool(pack.maps.slice(3), 3)).toEqual(['reservoir', 'tenements', 'flat']);
});

test('K: the standard pack has the standard options', () => {
  expect(pack.options).toEqual({
    activationOrder: 'rolled',
    enraged: 'permanent',
    height: 'costOnly',
    longRangePenalty: 0,
    heatShed: 0,
  });
});

test.each([
  ['I3, I4, I5', { game: { rounds: 7, bonusRounds: 1, zonePoints: 1, killPoints: 3, initiativeWeightStep: 10 } }],
  [
    'D4, E1, E3, E9, E11',
    { activation: { quickActions: 2, braceArmor: 1, chargeHeat: 1, enragedMp: 2, bondRange: 2 } },
  ],
  ['F3', { conditions: { locked: 1, highGround: 1, bond: 1, hardCover: 2, aimedShot: 1, heavy: 1, indirect: 1 } }],
  ['F1, F5, F10', { shot: { longRangePercent: 150, glancePercent: 50, criticalMargin: 4, naturalTwentyPen: 1 } }],
  ['F7', { damage: { oneArmPen: 1, oneArmAccuracy: 2 } }],
  [
    'F11',
    {
      melee: {
        classDice: { light: 2, medium: 1, heavy: 0 },
        pilotingPerDie: 2,
        classPen: 1,
        shieldDice: 2,
        shieldTarget: 8,
        shieldDiscount: 1,
      },
    },
  ],
  ['H2', { terrain: { levelCost: 1 } }],
])('%s: the numbers that are not open to tuning', (_, fixed) => {
  expect(pack.numbers).toMatchObject(fixed);
});

test('E3, E11, I4: a mech may Boost twice, and the levers on zones and Enraged are off', () => {
  expect(pack.numbers).toMatchObject({
    game: { zoneRise: 0, firstScoringRound: 1, innerZonesOpen: 1, outerZonesOpen: 1 },
    activation: { boosts: 2, enragedDice: 0, enragedCooling: 0 },
  });
});

test('E3, E5, F3, H2: tuning leaves Vent, Barrage Heat, foliage and the penalties something to do', () => {
  const { activation, conditions, terrain } = pack.numbers;
  const amounts = [
    activation.ventHeat,
    activation.barrageHeat,
    conditions.foliage,
    conditions.adjacent,
    conditions.headless,
  ];
  expect(Math.min(...amounts, terrain.cost.foliage - terrain.cost.open)).toBeGreaterThan(0);
});
