import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { standardPack as campaign } from '../../src/games/campaign/files/standardPack';
import { packFormat as ironsprue } from '../../src/games/ironsprue/files/packFormat';
import { packFormat as overcharge } from '../../src/games/overcharge/files/packFormat';
import { packFormat as tandem } from '../../src/games/tandem/files/packFormat';
import { lettersOf } from '../../src/saves/linkLetters';
import { packInLink, packLetters } from '../../src/saves/packs/link';
import { patchBetween, patched, patchSchema } from '../../src/saves/patch';
import { fingerprint } from '../../src/sim/batch';
import { readRun } from '../../src/sim/runFile';
import { SAMPLE_OPERATION } from '../support/operations';

const FORMATS = { ironsprue, tandem, overcharge };
const read = (path: string) => readFileSync(path, 'utf8');
const BASES = Object.fromEntries(
  ['ironsprue-1', 'tandem-1', 'overcharge-1', 'ironsprue-2', 'campaign-1'].map((base) => [
    base,
    async () => JSON.parse(read(`rules/links/${base}.json`)),
  ]),
);
const LINK = read('tests/saves/notebook/pack-link.txt').trim();
const opened = async (link: string) => JSON.parse(await packInLink(BASES, link));

test('the packs that links are made from never change', async () => {
  expect(await Promise.all(Object.values(BASES).map(async (load) => fingerprint(await load())))).toEqual([
    'b4f168e10fb6849d',
    'ab75c50cd2f5c60f',
    '65ea54bc2bc276f1',
    '2cd7335331277930',
    'ecaa65ba095b435f', // campaign-1
  ]);
});

test('a link of the first kind gives the whole pack that was shared, and its note', async () => {
  const shared = readRun(read('tests/saves/notebook/batch.json')).packs[1];
  expect(await opened(LINK)).toEqual({ ...shared, note: 'Is two rounds too short?\nTry <i>melee</i>.' });
  expect(ironsprue.faults(ironsprue.schema.parse(await opened(LINK)))).toEqual([]);
});

test.each(Object.entries(FORMATS))('an edited pack of %s comes back from a short link', async (system, format) => {
  const standard: any = format.schema.parse(format.standard);
  const maps = standard.maps
    .slice(1)
    .with(0, { ...standard.maps[1], name: 'Équipe 鉄' })
    .reverse();
  const pack = { ...standard, id: 'mine', note: '"Try" it\n', maps, aims: [{ figure: 'wins', least: 0.4 }] };
  const letters = await packLetters(BASES, system, pack);
  expect(letters!.length).toBeLessThan(1900);
  expect(await opened(`#/${system}/pack/${letters}`)).toEqual(pack);
});

test('a campaign’s pack comes back from a link, with an operation of its own', async () => {
  const pack = { ...campaign, id: 'mine', operations: [...campaign.operations, JSON.parse(SAMPLE_OPERATION)] };
  expect(await opened(`#/campaign/pack/${await packLetters(BASES, 'campaign', pack)}`)).toEqual(pack);
});

test('a link opens amid words, wrapped, in capitals, or from a site with a like address', async () => {
  const [site, letters] = LINK.split('#/pack/');
  for (const link of [
    `Try this: <${LINK}>. Thanks`,
    LINK.replace(/.{60}/g, '$&\r\n> '),
    `${site}#/pack/${letters.toUpperCase()}`,
    `${site}pack/#/pack/${letters}`,
  ])
    expect(await opened(link)).toEqual(await opened(LINK));
});

test.each([
  [LINK.slice(0, -40), 'cut off or damaged'],
  ['#/pack/', 'cut off or damaged'],
  ['https://example.org/#/roster/abc', 'not a pack’s link'],
  [`#/pack/${lettersOf({ base: 'ironsprue-99', patch: { keys: {} } })}`, 'from a newer Ironsprue'],
  [`#/pack/${lettersOf({ base: 'constructor', patch: { keys: {} } })}`, 'from a newer Ironsprue'],
  [`#/pack/${lettersOf({ base: 'ironsprue-1', patch: 5 })}`, 'At patch'],
  [`#/pack/${lettersOf({ base: 'ironsprue-1', patch: { keys: { maps: { items: [0, 0] } } } })}`, 'do not fit'],
])('a bad link is refused with its cause: %#', async (link, cause) => {
  await expect(opened(link)).rejects.toThrow(cause);
});

test('a pack that would not be read back gets no link', async () => {
  const noise = Array.from({ length: 2000 }, (_, at) => fingerprint(at));
  expect(await packLetters(BASES, 'tandem', { noise })).toBeNull();
});

test('a patch makes the second value from the first', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, 'a', null, false),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom('id', 'is', 'keys'), tie('value'), { noNullPrototype: true }),
    ),
  }));
  const holds = (old, now) => {
    const sent = patchSchema.parse(JSON.parse(JSON.stringify(patchBetween(old, now))));
    expect(patched(old, sent)).toEqual(now);
  };
  fc.assert(fc.property(value, value, holds), { seed: 1, numRuns: 1000 });
});
