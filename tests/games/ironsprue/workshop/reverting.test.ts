import './browser';
import { expect, test } from 'vitest';
import { looseLinks } from '../../../../src/engine/ironsprue/build/packAdvice';
import { packFaults } from '../../../../src/engine/ironsprue/build/packFaults';
import { packChanges } from '../../../../src/games/ironsprue/words/packChanges';
import { standardPack } from '../../../../src/games/ironsprue/files/standardPack';
import { copyMap } from '../../../../src/games/ironsprue/workshop/maps/atlas';
import { notify } from '../../../../src/store/notice';
import { editedPack, editPack } from '../../../../src/games/ironsprue/workshop/editing';
import { copyEntry, deleteEntry, fitKit, setField } from '../../../../src/games/ironsprue/workshop/entries';
import { revertChange } from '../../../../src/games/ironsprue/workshop/reverting';
import { undoInWorkshop } from '../../../../src/games/ironsprue/workshop/undoing';

const placeOf = (list: 'equipment' | 'pilots' | 'chassis', id: string) =>
  editedPack()[list].findIndex((each) => each.id === id);
const changes = () => packChanges(standardPack, editedPack()).map(({ text }) => text);
const troubles = () => [...packFaults(editedPack()), ...looseLinks(editedPack())];
const UNRELATED = 'Rounds in a game: 7 → 5';

function removeAutocannon() {
  const kit = editedPack().kits.findIndex(({ rightHand }) => rightHand === 'autocannon');
  fitKit(kit, 'rightHand', null);
  deleteEntry('equipment', placeOf('equipment', 'autocannon'));
}

test.each<[string, () => void]>([
  ['a Bond between two pilots who had others', () => setField(['pilots', placeOf('pilots', 'ruko'), 'bond'], 'oda')],
  [
    'a removed pilot who had a Bond',
    () =>
      deleteEntry(
        'pilots',
        editedPack().pilots.findIndex(({ id, bond }) => bond && editedPack().kits.every(({ pilot }) => pilot !== id)),
      ),
  ],
  ['a removed weapon and its loads', removeAutocannon],
  ['a new Head on a kit', () => fitKit(0, 'head', copyEntry('heads', 0))],
  [
    'a gun made Energy',
    () => setField(['equipment', placeOf('equipment', copyEntry('equipment', 0)), 'tags'], ['energy']),
  ],
  [
    'two kits that swapped pilots',
    () => editPack(({ kits: [one, other] }) => void ([one.pilot, other.pilot] = [other.pilot, one.pilot])),
  ],
  [
    'a heavy Head that raised caps allow',
    () => {
      for (const [place] of editedPack().chassis.entries()) setField(['chassis', place, 'weightCap'], 500);
      setField(['numbers', 'game', 'teamCap'], 2000);
      for (const [place] of editedPack().heads.entries()) setField(['heads', place, 'weight'], 200);
    },
  ],
  [
    'a new map that is the only one',
    () => (copyMap(), editPack((draft) => void draft.maps.splice(0, draft.maps.length - 1))),
  ],
])('no single revert breaks a pack with %s, or takes an unrelated change along', (_, edit) => {
  setField(['numbers', 'game', 'rounds'], 5);
  edit();
  const before = changes();
  expect(troubles()).toEqual([]);
  for (const [place, text] of before.entries()) {
    revertChange(place);
    expect(troubles()).toEqual([]);
    expect(changes()).not.toContain(text);
    expect(changes().includes(UNRELATED)).toBe(text !== UNRELATED);
    undoInWorkshop();
    expect(changes()).toEqual(before);
  }
});

test('in a draft, a revert makes no new fault and leaves the old one alone', () => {
  fitKit(0, 'head', copyEntry('heads', 0));
  setField(['numbers', 'game', 'teamCap'], 100);
  revertChange(changes().findIndex((text) => text.startsWith('Added Head')));
  expect(changes()).toEqual([expect.stringMatching(/^Team Cap.* 100$/)]);
});

test('a load that brings its weapon back brings the other loads too', () => {
  deleteEntry('equipment', placeOf('equipment', 'cannon'));
  revertChange(changes().indexOf('Removed load: Armor-piercing (Cannon)'));
  expect(changes()).toEqual([]);
});

test('a removed weapon comes back with its loads, and the notice says so', () => {
  removeAutocannon();
  revertChange(changes().indexOf('Removed equipment: Autocannon'));
  expect(changes().filter((text) => text.startsWith('Removed'))).toEqual([]);
  expect(notify).toHaveBeenCalledWith(expect.stringContaining('Removed load'));
});
