import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Pack } from '../../src/engine/ironsprue/pack/pack';
import { rosterOf } from '../../src/games/ironsprue/files/roster';
import { samplePack } from '../support/samplePack';
import { call, fileOf } from './call';

function packFile(change: (pack: Pack) => unknown): string {
  const pack = structuredClone(samplePack);
  change(pack);
  return fileOf(JSON.stringify(pack));
}

test.each([
  [235, /^B6: the kits .*Bastion.* cannot be fielded together/],
  [237, /^B5: three heavy mechs .* Chassis Keep/],
])('a Team Cap of %i is sound, with advice', async (teamCap, advice) => {
  const path = packFile(({ numbers }) => (numbers.game.teamCap = teamCap));
  const { code, out } = await call('check', path, '--json');
  expect([code, JSON.parse(out).advice]).toEqual([0, [expect.stringMatching(advice)]]);
  expect((await call('check', path)).out).toContain('\nAdvice: B');
});

test('a map that Hazardous height cuts off is sound with advice, and unsound under a pack with that option', async () => {
  const height = samplePack.maps[0].height.map((row, at) => (at < 2 || at > 17 ? '0' : '5').repeat(row.length));
  const map = fileOf(JSON.stringify({ ...samplePack.maps[0], height }));
  const cause = expect.stringContaining('without Jump legs');
  expect(await call('check', map)).toMatchObject({ code: 0, out: cause });
  const hazardous = packFile(({ options }) => (options.height = 'hazardous'));
  expect(await call('check', map, '--rules', hazardous)).toMatchObject({ code: 1, err: cause });
});

test('a roster’s custom items are named with their pack, whether the rules have them or not', async () => {
  const path = 'tests/saves/roster-custom.json';
  expect(await call('check', path)).toMatchObject({ code: 1, err: expect.stringContaining('"Vesna, from Season 1"') });
  const { custom } = JSON.parse(readFileSync(path, 'utf8'));
  const rules = packFile((pack) => custom.forEach(({ list, from }) => pack[list].push(from.item)));
  expect(JSON.parse((await call('check', path, '--rules', rules, '--json')).out).custom).toContain(
    'Howitzer, from Season 1',
  );
});

test('a roster is not sound with another pack’s part of the same ID, unless it names no pack', async () => {
  const head = { ...samplePack.heads.find(({ id }) => id === samplePack.kits[0].head), id: 'new-head' };
  const rules = packFile(({ heads }) => heads.push(head));
  const roster = rosterOf('Night', samplePack.kits.with(0, { ...samplePack.kits[0], head: head.id }));
  const custom = [
    { list: 'heads', id: head.id, from: { pack: 'Theirs', packId: 'theirs', item: { ...head, armor: 9 } } },
  ];
  const checked = (file: object) => call('check', fileOf(JSON.stringify(file)), '--rules', rules);
  expect(await checked({ ...roster, custom })).toMatchObject({ code: 1, err: expect.stringContaining('from Theirs') });
  expect(await checked(roster)).toMatchObject({ code: 0, out: expect.stringContaining('does not say which pack') });
});
