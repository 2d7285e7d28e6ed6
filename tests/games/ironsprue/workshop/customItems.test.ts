import './browser';
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { rosterFaults } from '../../../../src/engine/ironsprue/build/legality';
import { packAdvice } from '../../../../src/engine/ironsprue/build/packAdvice';
import type { Pack } from '../../../../src/engine/ironsprue/pack/pack';
import { withRecords } from '../../../../src/games/ironsprue/files/customItems';
import { readRoster } from '../../../../src/games/ironsprue/files/read';
import { type Roster, rosterOf, writeRoster } from '../../../../src/games/ironsprue/files/roster';
import { standardPack } from '../../../../src/games/ironsprue/files/standardPack';
import {
  addRoster,
  makeSwap,
  receiveRoster,
  replaceMech,
  useBench,
} from '../../../../src/games/ironsprue/bench/benchStore';
import { acceptNamesake, importItems, namesakesOf } from '../../../../src/games/ironsprue/bench/importItems';
import { resolveRoster, usesOf } from '../../../../src/games/ironsprue/bench/itemOrigins';
import { fieldable, useRosters } from '../../../../src/games/ironsprue/bench/rosters';
import { mapShelf } from '../../../../src/games/ironsprue/workshop/maps/mapShelf';
import { choosePack } from '../../../../src/store/packs/choosing';
import { CATALOGUE_TABLES } from '../../../../src/games/ironsprue/workshop/catalogueTables';
import { editedPack, packStore } from '../../../../src/games/ironsprue/workshop/packs';
import { addItem, copyItem, setField } from '../../../../src/store/packs/items';
import { copyPack } from '../../../../src/store/packs/editing';
import { packEditor } from '../../../../src/games/ironsprue/workshop/packEditor';

const { newMap } = mapShelf;

beforeEach(() => useRosters.setState({ rosters: [] }));

const open = () => useBench.getState().open.roster;
const faults = () =>
  rosterFaults(editedPack(), resolveRoster(editedPack(), open()).mechs).map(({ message }) => message);
const armorOf = (place: number) => editedPack().heads.find(({ id }) => id === open().mechs[place].head).armor;
const wearing = (head: string) => rosterOf('Night', standardPack.kits.with(0, { ...standardPack.kits[0], head }));

/** A pack as the first release made them. */
function packWithHead(name: string, armor: number): Pack {
  const head = {
    ...standardPack.heads.find(({ id }) => id === standardPack.kits[0].head),
    id: 'new-head',
    name: 'New Head',
    armor,
  };
  return { ...standardPack, id: name, name, heads: [...standardPack.heads, head] };
}
const theirs = (): Roster => readRoster(writeRoster(withRecords(packWithHead('Theirs', 9), wearing('new-head'))));

test('what is added in the same way to two packs gets different IDs', () => {
  const idsAdded = () => {
    copyPack(packEditor, standardPack);
    newMap();
    return [
      ...CATALOGUE_TABLES.map((table) => addItem(packEditor, table)),
      copyItem(packEditor, 'arms', 0),
      editedPack().maps.at(-1).id,
    ];
  };
  const ids = [...idsAdded(), ...idsAdded()];
  expect(new Set(ids).size).toBe(ids.length);
});

test('a fitted item is recorded with its pack, follows its edits, and is named where it is lacking', () => {
  const id = addItem(
    packEditor,
    CATALOGUE_TABLES.find(({ list }) => list === 'heads'),
  );
  addRoster(rosterOf('Night', standardPack.kits));
  makeSwap(editedPack(), { place: 3, slot: 'head', item: editedPack().heads.at(-1) });
  expect(open().custom).toMatchObject([{ list: 'heads', id, from: { pack: 'My pack' } }]);
  setField(packEditor, ['heads', editedPack().heads.length - 1, 'armor'], 7);
  expect(usesOf(editedPack(), open())).toMatchObject([{ standing: 'here' }]);
  choosePack(packStore, standardPack);
  expect(faults()).toEqual([expect.stringContaining('needs head "New Head, from My pack"')]);
});

test('somebody else’s part is not taken for ours of the same ID, and can be added beside it', () => {
  copyPack(packEditor, packWithHead('Ours', 1));
  receiveRoster(theirs());
  expect(faults()).toEqual([expect.stringContaining('"New Head, from Theirs"')]);
  expect(fieldable(editedPack(), open())).toBeNull();
  importItems();
  expect([faults(), armorOf(0)]).toEqual([[], 9]);
  expect(editedPack().heads.slice(-2)).toMatchObject([{ id: 'new-head', armor: 1 }, { name: 'New Head 2' }]);
});

test('fitting our part of the same ID, or copying the mech, leaves theirs as it was', () => {
  copyPack(packEditor, packWithHead('Ours', 1));
  receiveRoster(theirs());
  replaceMech(1, { ...resolveRoster(editedPack(), open()).mechs[0], pilot: open().mechs[1].pilot });
  makeSwap(editedPack(), { place: 3, slot: 'head', item: editedPack().heads.at(-1) });
  importItems();
  expect([0, 1, 3].map(armorOf)).toEqual([9, 9, 1]);
});

test('a roster from elsewhere that describes nothing wears our part only when told to', () => {
  copyPack(packEditor, packWithHead('Ours', 1));
  receiveRoster(wearing('new-head'));
  receiveRoster(wearing('new-head'));
  expect(useRosters.getState().rosters).toHaveLength(1);
  expect(faults()).toEqual([expect.stringContaining('"new-head, from an unnamed pack"')]);
  acceptNamesake(editedPack(), usesOf(editedPack(), open())[0]);
  expect([faults(), armorOf(0)]).toEqual([[], 1]);
});

test('a roster that describes nothing can take its part from a pack that is not open', () => {
  copyPack(packEditor, packWithHead('Alpha', 3));
  copyPack(packEditor, packWithHead('Beta', 9));
  addRoster(wearing('new-head'));
  const offered = namesakesOf(editedPack(), usesOf(editedPack(), open())[0]);
  expect(offered.map(({ namesake }) => namesake.found)).toMatchObject([{ armor: 9 }, { armor: 3 }]);
  acceptNamesake(offered[1].pack, offered[1].namesake);
  importItems();
  expect([faults(), armorOf(0)]).toEqual([[], 3]);
});

test('a stored roster that describes nothing is legal until two packs differ about its part', () => {
  copyPack(packEditor, packWithHead('Ours', 1));
  addRoster(wearing('new-head'));
  expect(faults()).toEqual([]);
  copyPack(packEditor, packWithHead('Theirs', 9));
  expect(faults()).toHaveLength(1);
});

// The file stands for the ones that people have kept: never write it again.
test('a roster brings a pilot, a Back, its weapon and its load, and can be fielded with them', () => {
  const text = readFileSync('tests/saves/roster-custom.json', 'utf8');
  expect(readRoster(text)).toEqual(JSON.parse(text));
  receiveRoster(readRoster(text));
  expect(faults()).toHaveLength(3);
  importItems();
  expect([faults(), packAdvice(editedPack())]).toEqual([[], []]);
  expect(editedPack().name).toBe('Standard, for Siege');
});
