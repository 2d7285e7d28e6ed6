import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { areBonded, kinship } from '../../../../src/engine/ironsprue/build/kinship';
import { teamFault, TRIOS } from '../../../../src/engine/ironsprue/build/legality';
import { dealRosters, legalRosters } from '../../../../src/engine/ironsprue/pack/readyMade';
import { packFormat } from '../../../../src/games/ironsprue/files/packFormat';
import { standardPack as pack } from '../../../../src/games/ironsprue/files/standardPack';
import { carries } from '../../../../src/games/ironsprue/words/pack/carriers';
import { produce } from '../../../../src/saves/packs/produce';

const mechs = pack.rosters.flatMap((roster) => roster.mechs);
const unused = (list) => pack[list].filter(({ id }) => !mechs.some((mech) => carries(pack, mech, { list, id })));

test('B6: six to eight legal rosters, each with a plan, use every pilot and nearly every part', () => {
  expect(legalRosters(pack)).toEqual(pack.rosters);
  expect(new Set(pack.rosters.map(({ plan }) => plan)).size).toBe(pack.rosters.length);
  expect([6, 7, 8]).toContain(pack.rosters.length);
  expect(unused('pilots')).toEqual([]);
  const lists = ['chassis', 'heads', 'arms', 'legs', 'backs', 'equipment'];
  expect(lists.flatMap(unused).length).toBeLessThanOrEqual(3);
});

test('no mech of theirs has a name too long to show whole at the table', () => {
  expect(mechs.map(({ name }) => name).filter((name) => name.length > 8)).toEqual([]);
});

test.each(pack.rosters)('D3, D4: $name can field a Bond, and each pilot with a working Ability', (roster) => {
  const pilots = roster.mechs.map((mech) => pack.pilots.find(({ id }) => id === mech.pilot)!);
  const teams = TRIOS.filter((team) => !teamFault(pack, roster.mechs, team)).map((team) =>
    team.map((at) => pilots[at]),
  );
  const fielded = (pilot, tied) =>
    teams.some((team) => team.includes(pilot) && team.some((mate) => mate !== pilot && tied(pilot, mate)));
  expect(pilots.filter((pilot) => !fielded(pilot, kinship))).toEqual([]);
  expect(pilots.some((pilot) => fielded(pilot, areBonded))).toBe(true);
});

test('B6: a deal is of two different rosters, and the kits stand in for what a pack lacks', () => {
  const dealt = (rosters, seed = '') => dealRosters({ ...pack, rosters }, seededDice(seed)).map(({ id }) => id);
  const deals = Array.from({ length: 100 }, (_, seed) => dealt(pack.rosters, String(seed)));
  expect(deals.filter(([one, other]) => one === other)).toEqual([]);
  expect(new Set(deals.flat()).size).toBe(pack.rosters.length);
  expect(dealt(pack.rosters.slice(0, 1))).toEqual([pack.rosters[0].id, 'kits']);
  expect(dealt([])).toEqual(['kits', 'kits']);
});

test('B6: a roster that is no longer legal is advice and no fault, and is not dealt', () => {
  const edited = produce(pack, (draft) => void (draft.rosters[1].mechs[0].head = 'gone'));
  expect(packFormat.faults(edited)).toEqual([]);
  expect(packFormat.advice(edited)).toMatchObject([
    { at: ['rosters', 1], message: expect.stringContaining('is not offered') },
  ]);
  expect(legalRosters(edited)).toEqual(pack.rosters.toSpliced(1, 1));
});

test('each edit of the rosters is a change that can be taken back', () => {
  const [first, second] = pack.rosters;
  const edited = produce(pack, (draft) => {
    Object.assign(draft.rosters[0], { name: 'Mine', plan: 'Luck.', mechs: first.mechs.with(0, pack.kits[0]) });
    draft.rosters.splice(1, 1);
  });
  expect(packFormat.changes(pack, edited).map(({ text }) => text)).toEqual([
    `Roster Mine: Name ${first.name} → Mine`,
    'Roster Mine: how it wins rewritten',
    `Roster Mine: ${pack.kits[0].name} changed`,
    `Removed ready-made roster: ${second.name}`,
  ]);
  for (const after of [edited, { ...pack, rosters: [] }])
    expect(produce(after, (draft) => packFormat.changes(pack, after).forEach(({ revert }) => revert(draft)))).toEqual(
      pack,
    );
});
