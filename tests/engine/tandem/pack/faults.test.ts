import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { NO_SQUARE, SQUARE_COUNT } from '../../../../src/engine/core/square';
import { squareName, squareNamed } from '../../../../src/engine/core/squareName';
import { mapFaults } from '../../../../src/engine/tandem/board/mapFaults';
import { packSchema } from '../../../../src/engine/tandem/pack/pack';
import { packAdvice } from '../../../../src/engine/tandem/pack/packAdvice';
import { packFaults, placedFaults } from '../../../../src/engine/tandem/pack/packFaults';
import { duelMaps } from '../../../../src/engine/tandem/pack/playableMaps';
import { packFormat } from '../../../../src/games/tandem/files/packFormat';
import { standardPack } from '../../../../src/games/tandem/files/standardPack';
import { byId, packWith, WHOLE_PACK } from '../../../saves/tandemSamples';
import { mapOf } from '../../../support/tandemGame';
import { oddEdit } from './oddPack';

const OPEN = '......';
const duel = (...rows: string[]) => mapFaults(mapOf([...rows, ...Array(6 - rows.length).fill(OPEN)]), 2);
const mission = (...rows: string[]) =>
  mapFaults(mapOf([...rows, ...Array(6 - rows.length).fill(OPEN)], { use: 'mission' }), 2);

test('every square has a name of its own, which leads back to it', () => {
  const squares = Array.from({ length: SQUARE_COUNT }, (_, square) => square);
  expect(squares.map(squareName).map(squareNamed)).toEqual(squares);
  expect([' f7 ', 'A0', 'AG1', 'A25', '7F', ''].map(squareNamed)).toEqual([6 * 32 + 5, ...Array(5).fill(NO_SQUARE)]);
});

describe('T30: a duel’s map', () => {
  test.each([
    ['after a half turn', ['11W...', OPEN, '..B...', '...B..', OPEN, '...W22']],
    ['from left to right', ['1W..W2', '1.BB.2']],
    ['from top to bottom', ['11W...', OPEN, 'B.....', 'B.....', OPEN, '22W...']],
  ])('may be the same %s', (_, rows) => {
    expect(duel(...rows)).toEqual([]);
  });

  test.each([
    [['1W...2', '1.BB.2'], 'must be the same from the left and from the right, but B1 does not match E1'],
    [['1.BB.2'], 'Each side needs 2 deployment squares, and one has 1'],
    [['1....2', '1....2'], 'A duel needs a beacon'],
    [['1lBBl2', '1llll2'], 'The beacon at C1 cannot be reached from A1'],
    [['1WBBW2', '1.WW.2'], 'The beacon at C1 cannot be reached from A1'],
    [['1....2', 'WW..WW', '1WBBW2', 'WW..WW'], 'The deployment square at A3 cannot be reached from A1'],
  ])('%j is refused', (rows, fault) => {
    expect(duel(...rows)).toEqual([expect.stringContaining(fault)]);
  });

  test('T3: is open where only low cover touches at a corner', () => {
    expect(duel('1lBBl2', '1.ll.2')).toEqual([]);
  });
});

test('T25: a mission’s map needs room for three crews and a way to its exits, and no symmetry', () => {
  expect(mission('111W.E')).toEqual([]);
  expect(mission('11...E')).toEqual(['The players need 3 deployment squares, and have 2 (T25).']);
  expect(mission('111.WE', '....WW')).toEqual(['The exit at F1 cannot be reached from A1 (T25).']);
});

test('the standard pack has no fault and needs no advice', () => {
  expect([...packFaults(standardPack), ...packAdvice(standardPack)]).toEqual([]);
});

const YARD = mapOf(['111..E', OPEN, 'Wl....', OPEN, '....WW', '....W.'], { id: 'yard', use: 'mission' });
const picket = (more = {}) => ({ enemy: 'picket', role: 'enemy', column: 3, row: 3, round: 1, ...more });

/** The whole pack, with this as its first battle. */
const withBattle = (more: object) => (pack) => {
  pack.maps.push(YARD);
  const usual = { name: 'B', text: '', map: 'yard', goal: { kind: 'defeat' }, forces: [picket()], crates: [] };
  pack.missions[0].battles[0] = { ...usual, rounds: 4, ...more };
};
const goal = (kind: string, count?: number, more = {}) => withBattle({ goal: { kind, count }, ...more });
const BATTLE = 'missions.0.battles.0';

test.each<[string, (pack) => unknown, string]>([
  ['orders.7', (pack) => pack.orders.push(pack.orders[0]), 'The ID "airstrike" is used twice in orders'],
  ['weapons.0.name', (pack) => pack.modules.push({ ...pack.modules[0], id: 'punch' }), 'by a weapon and by a module'],
  ['chassis.0.primary', (pack) => (pack.chassis[0].primary = 'axe'), 'is "axe", which is not among the weapons'],
  ['chassis.0.primary', (pack) => (pack.chassis[0].primary = 'punch'), 'is the bare fist'],
  ['chassis.0.auxiliary', (pack) => (pack.chassis[0].auxiliary = 'beam-sword'), 'must be for the Operator'],
  ['modules.6.weapon', (pack) => (pack.modules[6].weapon = 'beam-sword'), 'must be for the Operator'],
  ['orders.4.weapon', (pack) => (pack.orders[4].weapon = 'plasma-cannon'), 'must be for the Pilot'],
  ['weapons', (pack) => (pack.weapons[0].supply = 'stock'), 'one weapon must be the bare fist'],
  ['weapons.3.supply', (pack) => (pack.weapons[3].supply = 'fist'), 'a second bare fist'],
  ['weapons.0.seat', (pack) => (pack.weapons[0].seat = 'operator'), 'is the Pilot’s'],
  ['weapons.1.drain', (pack) => (pack.weapons[1].effect = 'drain'), 'how much Heat'],
  ['weapons.1.turns', (pack) => (pack.weapons[1].effect = 'disable'), 'how many turns'],
  ['templates.7.effect', (pack) => pack.modules.forEach((module) => (module.custom = false)), 'the pack has none'],
  ['enemies.0.modules', (pack) => pack.enemies[0].modules.push('wings'), '"wings", which is not among the modules'],
  ['enemies.0.precision', (pack) => (pack.enemies[0].rank = 'elite'), 'needs a Precision'],
  ['enemies.0.secretAmount', (pack) => (pack.enemies[0].secret = 'spikes'), 'needs an amount'],
  ['maps', (pack) => pack.maps.splice(0, 3), 'needs a map for duels'],
  [`${BATTLE}.map`, withBattle({ map: 'moon' }), 'Its map, "moon", is not in the pack'],
  [`${BATTLE}.forces.0.enemy`, withBattle({ forces: [picket({ enemy: 'ogre' })] }), 'The unit at D4 is "ogre"'],
  [`${BATTLE}.forces.0`, withBattle({ forces: [picket({ column: 0, row: 2 })] }), 'Picket at A3 is in a wall'],
  [`${BATTLE}.forces.0`, withBattle({ forces: [picket({ column: 1, row: 2 })] }), 'is in low cover'],
  [`${BATTLE}.forces.0`, withBattle({ forces: [picket({ column: 6 })] }), 'is off the map'],
  [`${BATTLE}.forces.0`, withBattle({ forces: [picket({ column: 0, row: 0 })] }), 'deployment squares'],
  [`${BATTLE}.forces.1`, withBattle({ forces: [picket(), picket()] }), 'on the same square as another'],
  [`${BATTLE}.crates.0`, withBattle({ crates: [{ column: 5, row: 5 }] }), 'The crate at F6 cannot be reached'],
  [`${BATTLE}.crates.0.order`, withBattle({ crates: [{ column: 1, row: 1, order: 'nuke' }] }), 'holds "nuke"'],
  [`${BATTLE}.goal.count`, goal('escape'), 'needs a count'],
  [`${BATTLE}.goal.kind`, withBattle({ forces: [picket({ crews: 3 })] }), 'two crews meet no enemy'],
  [`${BATTLE}.goal.kind`, withBattle({ forces: [picket(), picket({ role: 'target', round: 5 })] }), 'the last round'],
  [`${BATTLE}.goal.kind`, goal('scan'), 'no target to Scan'],
  [`${BATTLE}.goal.kind`, goal('recover', 2, { crates: [{ column: 1, row: 1 }] }), 'too few crates'],
  [`${BATTLE}.goal.kind`, goal('hold', 2), 'has no beacon'],
  [`${BATTLE}.goal.kind`, goal('protect', 2), 'no ally to protect'],
  [`${BATTLE}.goal.kind`, goal('protect', 5, { forces: [picket({ role: 'ally' })] }), 'takes 5 rounds'],
  [`${BATTLE}.goal.kind`, goal('escape', 2, { map: 'orchard' }), 'has no exit'],
])('a fault at %s: %#', (place, change, words) => {
  const faults = placedFaults(packSchema.parse(packWith(change))).map(({ at, message }) => [at.join('.'), message]);
  expect(faults).toEqual([[place, expect.stringContaining(words)]]);
});

test.each<[(pack) => unknown, string]>([
  [(pack) => (pack.weapons[3].supply = 'special'), 'nothing comes with it'],
  [(pack) => (pack.orders[0].points = 15), 'no Operator can afford Airstrike'],
  [(pack) => pack.enemies.push({ ...pack.enemies[0], id: 'new' }), 'is in no mission'],
  [(pack) => pack.enemies[0].orders.push('airstrike'), 'has no Operator'],
  [(pack) => (pack.numbers.career.missionsToSpare = 5), 'even if every mission fails'],
  [(pack) => Object.assign(pack, { missions: [], enemies: [] }), 'duels and no career'],
  [withBattle({ forces: [picket(), picket({ round: 5 })] }), 'after the last round'],
  [withBattle({ forces: [picket({ column: 5, row: 5 })] }), 'where the players cannot walk'],
  [withBattle({ forces: [picket({ enemy: 'relay' })] }), 'won as it begins'],
])('advice stops nothing: %#', (change, words) => {
  const pack = packWith(change);
  expect(packFaults(pack)).toEqual([]);
  expect(packAdvice(pack).map(({ message }) => message)).toContainEqual(expect.stringContaining(words));
});

test('a map that fails a check is left out of duels, and is a fault only where it is needed', () => {
  const spoil = (id: string) => (pack) => (byId(pack.maps, id).terrain = Array(6).fill(OPEN));
  const pack = packWith(spoil('orchard'));
  expect([packFaults(pack), duelMaps(pack).length, packAdvice(pack).length]).toEqual([[], 2, 1]);
  expect(packFaults(packWith(spoil('ford-road')))).toEqual([expect.stringContaining('Ford Road cannot be played')]);
});

test('whatever is wrong with a pack of the right shape is told in whole sentences', () => {
  const dice = seededDice('drafts');
  let [pack, told] = [WHOLE_PACK, 0];
  for (let edit = 0; edit < 200; edit++) {
    const next = oddEdit(edit % 25 === 0 ? WHOLE_PACK : pack, dice);
    if (!packSchema.safeParse(next).success) continue;
    pack = next;
    const remarks = [...placedFaults(pack), ...packAdvice(pack)].map(({ message }) => message);
    const changes = packFormat.changes(WHOLE_PACK, pack).map(({ text }) => `${text}.`);
    expect([...remarks, ...changes].filter((text) => /undefined|NaN|\[object|[^.]$/.test(text))).toEqual([]);
    told += remarks.length;
  }
  expect(told).toBeGreaterThan(100);
});
