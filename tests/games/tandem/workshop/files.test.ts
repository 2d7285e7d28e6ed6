import './browser';
import { describe, expect, test, vi } from 'vitest';
import { mapShelf as hexMaps } from '../../../../src/games/ironsprue/workshop/maps/mapShelf';
import { packStore as hexPacks } from '../../../../src/games/ironsprue/workshop/packs';
import { readMapFile } from '../../../../src/games/tandem/files/read';
import { standardPack } from '../../../../src/games/tandem/files/standardPack';
import { soakGame } from '../../../../src/games/tandem/trials/soakGame';
import { mapShelf } from '../../../../src/games/tandem/workshop/maps/editor';
import { packEditor } from '../../../../src/games/tandem/workshop/packEditor';
import { editedPack } from '../../../../src/games/tandem/workshop/packs';
import { whenSaved } from '../../../../src/store/autosave';
import { download } from '../../../../src/store/files';
import { bringBack, useDeleted } from '../../../../src/store/library/deleted';
import { backUp } from '../../../../src/store/library/exporting';
import { importFiles } from '../../../../src/store/library/importing';
import { receiptText, useReceipt } from '../../../../src/store/library/receipt';
import { warn } from '../../../../src/store/notice';
import { deletePack } from '../../../../src/store/packs/editing';
import { setField } from '../../../../src/store/packs/items';
import { loadPacks } from '../../../../src/store/packs/loading';
import { useScreen } from '../../../../src/store/screen';
import { readSetting } from '../../../../src/store/settings';
import { latestFiles } from '../../../../src/store/storage';
import { sample } from '../../../saves/samples';
import { packWith, tandemSample } from '../../../saves/tandemSamples';
import { emptyStorage } from '../../../support/storage';

vi.mock('../../../../src/store/files', async (original) => ({ ...(await original<object>()), download: vi.fn() }));

const fileOf = (text: string) => new File([text], 'file.json');
const names = (store) => store.shelf.getState().packs.map(({ pack }) => pack.name);
const badPack = (change: (pack) => unknown) => JSON.stringify(packWith(change));
const badMap = (more: object) => JSON.stringify({ ...JSON.parse(tandemSample('map')), ...more });

async function bring(...texts: string[]) {
  await importFiles(texts.map(fileOf));
  const { receipt } = useReceipt.getState();
  return [receiptText(receipt), ...receipt.refusals].join(' ');
}

describe('a bad Tandem file gets a clear message and changes nothing', () => {
  test.each([
    [tandemSample('rules').slice(0, 5000), /cut off/],
    [badPack((pack) => (pack.version = 2)), /from a newer Ironsprue/],
    [badPack((pack) => (pack.weapons[2].damage = 'lots')), /At weapons\[2\]\.damage: must be dice such as/],
    [badPack((pack) => (pack.chassis[0].metal = 0)), /At chassis\[0\]\.metal: must be at least 1/],
    [badPack((pack) => (pack.enemies[0].secert = 'spikes')), /Did you mean "secret"/],
    [badPack((pack) => delete pack.missions), /At missions/],
    [badMap({ terrain: Array(6).fill('..X...') }), /At terrain\[0\]: a row must be made of the letters/],
    [badMap({ terrain: [...Array(5).fill('......'), '.......'] }), /all rows must be of one length/],
    [badMap({ system: undefined }), /"system"/],
    [badPack((pack) => delete pack.system), /"system"/],
  ])('%#', async (text, message) => {
    const told = await bring(text);
    expect(told).toMatch(/^Nothing was added\. file\.json was not imported\./);
    expect(told).toMatch(message);
    expect([editedPack(), await latestFiles('packs')]).toEqual([standardPack, []]);
  });
});

test.each(['ironsprue', 'tandem'])('on a screen of %s, each pack and map goes to its own game', async (system) => {
  hexPacks.shelf.setState(hexPacks.shelf.getInitialState());
  useScreen.setState({ system });
  const hexPack = JSON.stringify({ ...JSON.parse(sample('rules')), name: 'Hexes' });
  expect(await bring(tandemSample('rules'), hexPack, tandemSample('map'))).toBe('Added 2 packs and 1 map.');
  expect([names(hexPacks), names(packEditor).sort()]).toEqual([['Hexes'], ['Frozen rules', 'My pack']]);
  expect(editedPack().maps.at(-1).name).toBe('Frozen map');
  expect([readSetting('localStorage', 'tandem chosen pack'), readSetting('localStorage', 'chosen pack')]).toEqual([
    editedPack().id,
    null,
  ]);
});

// These files stand for the ones that people have kept. If one stops opening, add a migration: never write it again.
test('a version-1 backup restores its pack and its roster, and the pack plays on a version-1 map', async () => {
  expect(await bring(tandemSample('backup'))).toBe('Added 1 roster and 1 pack.');
  expect(await latestFiles('rosters')).toMatchObject([{ system: 'tandem', title: 'Frozen crews' }]);
  await loadPacks(packEditor);
  const [{ pack }] = packEditor.shelf.getState().packs;
  const { state, failure } = soakGame(
    { ...pack, missions: [], maps: [readMapFile(tandemSample('map')).value] },
    'frozen',
    'duel',
  );
  expect([failure, state.phase, state.map]).toEqual([null, 'over', 'frozen-map']);
});

test('a map editor refuses the other game’s map by name', async () => {
  await mapShelf.importMap(fileOf(sample('map')));
  await hexMaps.importMap(fileOf(tandemSample('map')));
  expect(vi.mocked(warn).mock.calls.flat()).toEqual([
    'file.json was not imported. This map is for the game "ironsprue", not "tandem".',
    'file.json was not imported. This map is for the game "tandem", not "ironsprue".',
  ]);
  expect(editedPack()).toBe(standardPack);
});

test('a draft with its maps comes back from Recently deleted, and from a backup', async () => {
  mapShelf.newMap();
  setField(packEditor, ['weapons', 0, 'supply'], 'stock');
  const pack = editedPack();
  const stored = async () => (await loadPacks(packEditor), packEditor.shelf.getState().packs.map((each) => each.pack));
  await whenSaved();
  deletePack(packEditor);
  expect(await stored()).toEqual([]);
  await bringBack(useDeleted.getState().files[0].key);
  expect(await stored()).toEqual([pack]);
  await backUp();
  await emptyStorage();
  expect(await bring(vi.mocked(download).mock.lastCall[1] as string)).toBe('Added 1 pack.');
  expect(await stored()).toEqual([pack]);
});
