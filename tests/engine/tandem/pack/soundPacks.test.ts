import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { packFaults } from '../../../../src/engine/tandem/pack/packFaults';
import { soakGame } from '../../../../src/games/tandem/trials/soakGame';
import { packWith, WHOLE_PACK } from '../../../saves/tandemSamples';
import { mapOf } from '../../../support/tandemGame';
import { oddPack } from './oddPack';

test.each(['a', 'b', 'c', 'd'])('a pack with no fault can be played, however odd its values: seed %s', (seed) => {
  const pack = oddPack(WHOLE_PACK, seededDice(seed), 120);
  const short = { ...pack, missions: pack.missions.slice(0, 2) };
  expect(soakGame(short, seed, 'duel').failure).toBeNull();
  if (short.missions.length > 0) expect(soakGame(short, seed, 'career').failure).toBeNull();
});

test('T13: a save opens though its pack makes a long shot’s modifier run to hundreds', () => {
  const pack = packWith(({ numbers }) => Object.assign(numbers.attack, { pastRange: -99, longestRange: 4 }));
  const games = ['a', 'b', 'c', 'd'].map((seed) => soakGame(pack, `steep ${seed}`, 'duel'));
  expect(games.filter(({ failure }) => failure)).toEqual([]);
  expect(JSON.stringify(games.map(({ save }) => save.record))).toMatch(/"range","amount":-\d{3}/);
});

/** Orders can fill what little floor these maps have. */
const CRAMPED = packWith((pack) => {
  const walled = (...rows: string[]) => [...rows, ...Array(6 - rows.length).fill('WWWWWW')];
  const forces = [1, 3, 5, 7].map((round) => ({ enemy: 'colossus', role: 'enemy', column: 5, row: 1, round }));
  pack.maps = [mapOf(walled('11BB22')), mapOf(walled('111...', 'WWWWW.'), { id: 'cell', use: 'mission' })];
  pack.missions = [
    { ...pack.missions[0], battles: [{ ...pack.missions[0].battles[0], map: 'cell', forces, crates: [] }] },
  ];
  pack.orders = pack.orders.map(({ id, name }) => ({
    id,
    name,
    points: 1,
    speed: 'swift',
    range: 9,
    effect: 'cover',
    length: 1,
    width: 1,
  }));
  for (const chassis of pack.chassis) chassis.metal = 1;
});

test.each(['duel', 'career'] as const)('a %s goes on when there is no square for a mech to arrive on', (mode) => {
  expect(packFaults(CRAMPED)).toEqual([]);
  const failures = Array.from({ length: 20 }, (_, seed) => soakGame(CRAMPED, `full ${seed}`, mode).failure);
  expect(failures.filter(Boolean)).toEqual([]);
});
