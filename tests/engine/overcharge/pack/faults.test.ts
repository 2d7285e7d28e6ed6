import { describe, expect, test } from 'vitest';
import { mapFindings } from '../../../../src/engine/overcharge/board/mapFaults';
import { packAdvice } from '../../../../src/engine/overcharge/pack/packAdvice';
import { placedFaults } from '../../../../src/engine/overcharge/pack/packFaults';
import { standardPack } from '../../../../src/games/overcharge/files/standardPack';
import { packWith, WHOLE_PACK } from '../../../saves/overchargeSamples';
import { byId } from '../../../saves/tandemSamples';
import { mapOf } from '../../../support/overchargeGame';

type Case = [at: string, message: string, change: (pack: any) => unknown];
const told = (remarks) => remarks.map(({ at, message }) => [at.join('.'), message]);
const thing = (kind: string, column: number, row: number, more = {}) => ({
  kind,
  column,
  row,
  ap: 1,
  onFoot: false,
  ...more,
});
const rows = (letters: string, count = 6) => Array(count).fill(letters);

test('the standard pack and the frozen one have no fault and draw no advice', () => {
  expect([standardPack, WHOLE_PACK].flatMap((pack) => [...placedFaults(pack), ...packAdvice(pack)])).toEqual([]);
});

describe('a fault is told at its place', () => {
  const cramped = mapOf([...rows('11....', 5), '.....E'], { id: 'long-mole', use: 'sortie' });
  test.each<Case>([
    ['frames.1', '"wren" is used twice in frames', (pack) => pack.frames.unshift(pack.frames[0])],
    ['directives.0.name', 'in both systems and directives', (pack) => pack.directives.unshift(pack.systems[0])],
    ['weapons', 'must be the improvised one', (pack) => pack.weapons.shift()],
    ['weapons.1.supply', 'a second improvised', (pack) => (pack.weapons[1].supply = 'improvised')],
    ['weapons.0.supply', 'always to hand', (pack) => (pack.weapons[0].loading = true)],
    ['weapons.3.areaSize', 'area needs a size', (pack) => (pack.weapons[3].area = 'cone')],
    ['squads', 'needs a ready-made squad', (pack) => (pack.squads = [])],
    ['squads.0.builds', 'needs 4 pilots, and has 3', (pack) => (pack.numbers.duel.squad = 4)],
    ['squads.0.builds', 'and has none', (pack) => (pack.squads[0].builds = [])],
    [
      'squads.0.builds.0',
      'Gatecrasher, of Wrecking Crew: The weapons need 6',
      (pack) => (byId(pack.frames, 'bison').mounts = 5),
    ],
    ['enemies.0.weapons', '"gone", which is not among the weapons', (pack) => pack.enemies[0].weapons.push('gone')],
    ['enemies.0.weapons', 'Carbine, which is not for a mech', (pack) => pack.enemies[0].weapons.push('carbine')],
    ['enemies.0.systems', 'not among the systems', (pack) => pack.enemies[0].systems.push('carbine')],
    ['battles.0.map', '"gone", is not in the pack', (pack) => (pack.battles[0].map = 'gone')],
    ['battles.0.map', 'cannot be played. Its terrain is', (pack) => pack.maps[1].height.pop()],
    ['battles.0.forces.0.enemy', 'The unit at S4 is "gone"', (pack) => (pack.battles[0].forces[0].enemy = 'gone')],
    ['battles.0.forces.0.role', 'only infantry can be', (pack) => (pack.battles[0].forces[0].role = 'captive')],
    ['battles.0.forces.2.role', 'only a mech can be', (pack) => (pack.battles[0].forces[2].role = 'parked')],
    ['battles.0.forces.0', 'at AF4 is off the map', (pack) => (pack.battles[0].forces[0].column = 31)],
    ['battles.0.forces', 'It has 9 enemies', ({ battles: [{ forces }] }) => forces.push(forces[0], forces[1])],
    ['battles.0.goal.kind', 'it needs 99, and every terminal', (pack) => (pack.battles[0].goal.count = 99)],
    ['battles.0.goal.kind', 'has no terminal', (pack) => (pack.maps[1].things = [])],
    ['battles.1.goal.kind', 'it needs 9 works', (pack) => (pack.battles[1].goal.count = 9)],
    ['battles.1.goal.kind', 'has none', (pack) => (pack.maps[2].things = [])],
    [
      'battles.2.goal.kind',
      'finds 1 to rescue',
      ({ battles: [, , { forces }] }) => (forces[0].pilots = forces[1].round = 9),
    ],
    ['battles.2.goal.kind', 'finds none', (pack) => pack.battles[2].forces.splice(0, 3)],
    ['battles.3.goal.kind', 'has no exit', (pack) => (pack.battles[3].map = 'pump-house')],
    [
      'battles.3.forces.0',
      'fits nowhere on the map',
      (pack) => {
        pack.frames = pack.frames.slice(0, 2);
        pack.maps[4] = { ...cramped, terrain: ['1111.E', ...rows('iiiiii', 5)] };
        Object.assign(pack.battles[3].forces[0], { column: 4, row: 0 });
      },
    ],
    [
      'battles.3.forces.0',
      'a captive who cannot be reached',
      (pack) => {
        pack.frames = pack.frames.slice(0, 2);
        pack.maps[4] = { ...cramped, terrain: rows('1EWW..') };
        pack.battles[3].forces = [{ enemy: 'captive', role: 'captive', column: 5, row: 0, round: 1 }];
      },
    ],
    [
      'battles.3.map',
      'no room to deploy a squad of 4',
      (pack) => {
        pack.frames = pack.frames.slice(0, 2);
        pack.maps[4] = { ...cramped, terrain: ['1111EW', ...rows('WWWWWW', 5)] };
        pack.battles[3].forces = [0, 1].map((column) => ({ enemy: 'gnat', role: 'enemy', column, row: 0, round: 1 }));
      },
    ],
    ['maps', 'needs a map for duels', (pack) => pack.maps.shift()],
    ['maps.0', 'A duel needs one map that can', (pack) => pack.maps[0].things.pop()],
  ])('%s: %s', (at, message, change) => {
    expect(told(placedFaults(packWith(change)))).toContainEqual([at, expect.stringContaining(message)]);
  });
});

describe('advice stops nothing', () => {
  const spare = (pack, more: object) => pack.weapons.unshift({ ...pack.weapons[1], id: 'spare', ...more });
  test.each<Case>([
    ['weapons.0.supply', 'none of them has it', (pack) => spare(pack, { supply: 'special' })],
    ['weapons.0.size', 'no pilot has room', (pack) => spare(pack, { supply: 'pilot', size: 3 })],
    ['weapons.0.size', 'no turn has the AP', (pack) => (spare(pack, { size: 3 }), (pack.numbers.turn.ap = 1))],
    ['enemies.0.name', 'Sentry is in no battle', (pack) => (pack.battles = [])],
    ['battles', 'duels and no sortie', (pack) => (pack.battles = [])],
    ['battles.0.forces', 'won as it begins', (pack) => (pack.battles[0].forces = [])],
    ['battles.0.forces.0.round', 'after the last round', (pack) => (pack.battles[0].forces[0].round = 9)],
    ['battles.0.forces.7', 'nearest hex', ({ battles: [{ forces }] }) => forces.push(forces[0])],
    ['numbers.sortie.battles', 'will be shorter', (pack) => (pack.numbers.sortie.battles = 5)],
    ['numbers.sortie.battlesToWin', 'all must be won', (pack) => (pack.numbers.sortie.battlesToWin = 4)],
    ['numbers.rodeo.dies', 'both win and kill', (pack) => (pack.numbers.rodeo.wins = 1)],
    ['maps.0', 'has no terminal', (pack) => (pack.maps[0].things = [])],
    ['maps.5', 'cannot be played', (pack) => pack.maps.push({ ...pack.maps[0], id: 'copy', hazards: [] })],
  ])('%s: %s', (at, message, change) => {
    const pack = packWith(change);
    expect(told(packAdvice(pack))).toContainEqual([at, expect.stringContaining(message)]);
    expect(placedFaults(pack)).toEqual([]);
  });
});

describe('O34: a map', () => {
  const OPEN = rows('1......2');
  const sortie = (more = {}) => ({ use: 'sortie', ...more });
  const found = (terrain: string[], more = {}, largest = 1, squad = 3) =>
    mapFindings(mapOf(terrain, more), { squad, largest })
      .map(({ text }) => text)
      .join('\n');
  const [hazard] = mapOf(OPEN).hazards;

  test.each<[string, string[], object?, number?, number?]>([
    ['Its terrain is 8 × 6 hexes, but its height is 7 × 6', OPEN, { height: rows('0000000') }],
    ['The letter y at B1 is none of its hazards', rows('1y....y2'), { hazards: [hazard] }],
    ['Two of its hazards have the letter x', OPEN, { hazards: [hazard, hazard] }],
    ['The door at J1 is off the map', OPEN, { things: [thing('door', 9, 0)] }],
    ['The cargo at B1 is in a wall', rows('1w....w2'), { things: [thing('cargo', 1, 0)] }],
    ['The works at B1 shares its hex', OPEN, { things: [thing('door', 1, 0), thing('works', 1, 0)] }],
    ['an even number of rows, and it has 7', rows('1......2', 7)],
    ['B1 and G6 differ in their terrain', OPEN.with(0, '1r.....2')],
    ['B1 and G6 differ in their height', OPEN, { height: rows('01000000') }],
    ['differ in their door, terminal', OPEN, { things: [thing('door', 1, 0), thing('door', 6, 5, { ap: 2 })] }],
    ['needs a deployment hex, and has none', rows('........'), {}, 1, 1],
    ['needs 4 deployment hexes, and has 3', [...rows('1.....', 3), ...rows('......', 3)], sortie()],
    ['Size 3 fits on none', OPEN, {}, 3],
    ['no room to deploy a squad of 3 mechs of Size 4', rows('11....22'), {}, 4],
    ['The other end at H1 cannot be reached', rows('1..WW..2')],
    ['The exit at F1 cannot be reached', rows('1..w.E'), sortie()],
    [
      'The terminal at F1 cannot be reached',
      rows('1.....'),
      sortie({ height: rows('000022'), things: [thing('terminal', 5, 0)] }),
    ],
  ])('is told: %s', (text, terrain, ...rest) => {
    expect(found(terrain, ...rest)).toContain(text);
  });

  test('is crossed through doors, on foot indoors, and by a mech that climbs before its pilot gets out', () => {
    const things = [thing('door', 8, 0), thing('terminal', 11, 3, { onFoot: true })];
    const terrain = rows('11......Wiii').with(0, '11......iiii');
    expect(found(terrain, sortie({ things, height: rows('000022222222') }), 2)).toBe('');
    expect(found(terrain, sortie({ things, height: rows('000033333333') }), 2)).toContain('The terminal at L4');
  });
});
