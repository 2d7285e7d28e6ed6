import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { summaryCsv } from '../../../../src/games/ironsprue/trials/csv';
import { PACK } from '../../../support/pack';
import { batchOf, played, SHORT } from './batches';

const names = (rows: { name: string }[]) => rows.map(({ name }) => name);

test('mechs of one name are told apart by their pilots, alone and in teams', () => {
  const mechs = PACK.kits.map((kit, place) => ({ ...kit, name: place < 3 ? 'Twin' : 'Other' }));
  const rosters = { name: 'Mine', mechs };
  const { kits, trios } = played(batchOf({ pack: SHORT, rosters: [rosters, rosters], games: 40 }));
  expect(names(kits).slice(0, 4)).toEqual(
    ['Twin (W)', 'Twin (X)', 'Twin (Y)', 'Other'].map((name) => `Mine A: ${name}`),
  );
  expect(new Set(names(trios)).size).toBe(8);
});

test('pilots, weapons and maps of one name are numbered, past any name that is taken', () => {
  const pack = structuredClone(SHORT);
  for (const each of [...pack.pilots, ...pack.equipment, ...pack.maps]) each.name = 'Twin';
  pack.pilots[0]!.name = 'Twin (1)';
  pack.kits[0]!.rightHand = 'pistol';
  const { pilots, weapons, maps } = played(batchOf({ pack, games: 8 }));
  expect(names(pilots)).toEqual(['Twin (1)', 'Twin (2)', 'Twin (3)', 'Twin (4)']);
  for (const rows of [weapons, maps]) expect(new Set(names(rows)).size).toBe(2);
});

test('two weapons of one name on a mech each keep their own record', () => {
  const recordsIf = (name: string) => {
    const pack = structuredClone(PACK);
    for (const kit of pack.kits) Object.assign(kit, { leftHand: 'sword', back: 'cradle' });
    for (const item of pack.equipment) item.name = name || item.name;
    const { weapons } = played(batchOf({ pack, bots: [{ name: 'veteran' }, { name: 'veteran' }], games: 2 }));
    return weapons.map(({ id, uses, damage, kills }) => ({ id, uses, damage, kills }));
  };
  const apart = recordsIf('');
  expect(apart.filter(({ damage }) => damage > 0).length).toBeGreaterThan(1);
  expect(recordsIf('Twin')).toEqual(apart);
});

test('the CSV of two packs has the aims of each', () => {
  const summary = played(batchOf({ pack: SHORT, against: { ...SHORT, name: 'After' } }));
  const { data } = Papa.parse<Record<string, string>>(summaryCsv(summary), { header: true });
  const aimsOf = (rules: string) => data.filter((line) => line.table === 'aims' && line.rules === rules);
  expect(aimsOf('After').filter(({ figure }) => figure === 'found')).toHaveLength(summary.aims.length);
  expect(aimsOf('After')).toEqual(aimsOf('Test').map((line) => ({ ...line, rules: 'After' })));
});
