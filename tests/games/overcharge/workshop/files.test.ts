import './browser';
import { expect, test, vi } from 'vitest';
import { readMapFile } from '../../../../src/games/overcharge/files/read';
import { standardPack } from '../../../../src/games/overcharge/files/standardPack';
import { mapShelf } from '../../../../src/games/overcharge/workshop/maps/editor';
import { packEditor } from '../../../../src/games/overcharge/workshop/packEditor';
import { editedPack } from '../../../../src/games/overcharge/workshop/packs';
import { whenSaved } from '../../../../src/store/autosave';
import { download } from '../../../../src/store/files';
import { bringBack, useDeleted } from '../../../../src/store/library/deleted';
import { backUp } from '../../../../src/store/library/exporting';
import { importFiles } from '../../../../src/store/library/importing';
import { receiptText, useReceipt } from '../../../../src/store/library/receipt';
import { warn } from '../../../../src/store/notice';
import { deletePack } from '../../../../src/store/packs/editing';
import { loadPacks } from '../../../../src/store/packs/loading';
import { readSetting } from '../../../../src/store/settings';
import { latestFiles } from '../../../../src/store/storage';
import { playedOn } from '../../../engine/overcharge/pack/oddPack';
import { overchargeSample, packWith } from '../../../saves/overchargeSamples';
import { tandemSample } from '../../../saves/tandemSamples';
import { emptyStorage } from '../../../support/storage';

vi.mock('../../../../src/store/files', async (original) => ({ ...(await original<object>()), download: vi.fn() }));

const badPack = (change: (pack) => unknown) => JSON.stringify(packWith(change));
const badMap = (more: object) => JSON.stringify({ ...JSON.parse(overchargeSample('map')), ...more });
const stored = async () => (await loadPacks(packEditor), packEditor.shelf.getState().packs.map(({ pack }) => pack));

async function bring(text: string) {
  await importFiles([new File([text], 'file.json')]);
  const { receipt } = useReceipt.getState();
  return [receiptText(receipt), ...receipt.refusals].join(' ');
}

test.each([
  [/cut off/, overchargeSample('rules').slice(0, 5000)],
  [/from a newer Ironsprue/, badPack((pack) => (pack.version = 2))],
  [
    /At weapons\[2\]\.damage: must be a number from 0 to 99, or dice/,
    badPack((pack) => (pack.weapons[2].damage = 'lots')),
  ],
  [/At frames\[0\]\.size: must be at most 4/, badPack((pack) => (pack.frames[0].size = 5))],
  [/Did you mean "piercing"/, badPack((pack) => (pack.weapons[0].peircing = true))],
  [/At battles/, badPack((pack) => delete pack.battles)],
  [/"system"/, badPack((pack) => delete pack.system)],
  [/At terrain\[0\]: a row must be made of the letters/, badMap({ terrain: Array(6).fill('..Q...') })],
  [/but its height is 6 × 6/, badMap({ height: Array(6).fill('000000') })],
  [/is none of its hazards/, badMap({ hazards: [] })],
])('a bad Overcharge file changes nothing, and is told: %s', async (message, text) => {
  const told = await bring(text);
  expect(told).toMatch(/^Nothing was added\. file\.json was not imported\./);
  expect(told).toMatch(message);
  expect([editedPack(), await latestFiles('packs')]).toEqual([standardPack, []]);
});

test('the map editor refuses another game’s map by name', async () => {
  await mapShelf.importMap(new File([tandemSample('map')], 'yard.json'));
  expect(warn).toHaveBeenCalledWith('yard.json was not imported. This map is for the game "tandem", not "overcharge".');
  expect(editedPack()).toBe(standardPack);
});

// These files stand for the ones that people have kept. If one stops opening, add a migration: never write it again.
test('a version-1 backup restores its pack and its roster, and the pack plays on a version-1 map', async () => {
  expect(await bring(overchargeSample('backup'))).toBe('Added 1 roster and 1 pack.');
  const [pack] = await stored();
  const maps = [readMapFile(overchargeSample('map')).value];
  expect(playedOn({ ...pack, battles: [], maps }, 'frozen', 'random', 20).state).toMatchObject({
    map: 'frozen-map',
    decisions: 20,
  });
});

test('a dropped map goes into a pack, which comes back from Recently deleted and from a backup', async () => {
  expect(await bring(overchargeSample('map'))).toBe('Added 1 map.');
  const pack = editedPack();
  expect([pack.maps.at(-1).name, readSetting('localStorage', 'overcharge chosen pack')]).toEqual([
    'Frozen map',
    pack.id,
  ]);
  await whenSaved();
  deletePack(packEditor);
  expect(await stored()).toEqual([]);
  await bringBack(useDeleted.getState().files[0].key);
  await backUp();
  await emptyStorage();
  expect(await bring(vi.mocked(download).mock.lastCall[1] as string)).toBe('Added 1 pack.');
  expect(await stored()).toEqual([pack]);
});
