import './browser';
import { expect, test } from 'vitest';
import { looseLinks } from '../../../../src/engine/ironsprue/build/packAdvice';
import { packFaults } from '../../../../src/engine/ironsprue/build/packFaults';
import { packChanges } from '../../../../src/games/ironsprue/words/packChanges';
import { standardPack } from '../../../../src/games/ironsprue/files/standardPack';
import { mapShelf } from '../../../../src/games/ironsprue/workshop/maps/mapShelf';
import { notify } from '../../../../src/store/notice';
import { editPack } from '../../../../src/store/packs/editing';
import { copyItem, deleteItem, setField } from '../../../../src/store/packs/items';
import { editedPack } from '../../../../src/games/ironsprue/workshop/packs';
import { fitKit } from '../../../../src/games/ironsprue/workshop/fitKit';
import { packEditor } from '../../../../src/games/ironsprue/workshop/packEditor';
import { undo } from '../../../../src/store/undo';
import { revertChange } from '../../../../src/store/packs/reverting';
import { stepWorkshop } from '../../../../src/games/ironsprue/workshop/navigation';

const { copyMap } = mapShelf;

const placeOf = (list: 'equipment' | 'pilots' | 'chassis', id: string) =>
  editedPack()[list].findIndex((each) => each.id === id);
const changes = () => packChanges(standardPack, editedPack()).map(({ text }) => text);
const troubles = () => [...packFaults(editedPack()), ...looseLinks(editedPack())];
const UNRELATED = 'Rounds in a game: 7 → 5';

function removeAutocannon() {
  const kit = editedPack().kits.findIndex(({ rightHand }) => rightHand === 'autocannon');
  fitKit(kit, 'rightHand', null);
  deleteItem(packEditor, 'equipment', placeOf('equipment', 'autocannon'));
}

test.each<[string, () => void]>([
  [
    'a Bond between two pilots who had others',
    () => setField(packEditor, ['pilots', placeOf('pilots', 'ruko'), 'bond'], 'oda'),
  ],
  [
    'a removed pilot who had a Bond',
    () =>
      deleteItem(
        packEditor,
        'pilots',
        editedPack().pilots.findIndex(({ id, bond }) => bond && editedPack().kits.every(({ pilot }) => pilot !== id)),
      ),
  ],
  ['a removed weapon and its loads', removeAutocannon],
  ['a new Head on a kit', () => fitKit(0, 'head', copyItem(packEditor, 'heads', 0))],
  [
    'a gun made Energy',
    () =>
      setField(
        packEditor,
        ['equipment', placeOf('equipment', copyItem(packEditor, 'equipment', 0)), 'tags'],
        ['energy'],
      ),
  ],
  [
    'two kits that swapped pilots',
    () => editPack(packEditor, ({ kits: [one, other] }) => void ([one.pilot, other.pilot] = [other.pilot, one.pilot])),
  ],
  [
    'a heavy Head that raised caps allow',
    () => {
      for (const [place] of editedPack().chassis.entries()) setField(packEditor, ['chassis', place, 'weightCap'], 500);
      setField(packEditor, ['numbers', 'game', 'teamCap'], 2000);
      for (const [place] of editedPack().heads.entries()) setField(packEditor, ['heads', place, 'weight'], 200);
    },
  ],
  [
    'a new map that is the only one',
    () => (copyMap(), editPack(packEditor, (draft) => void draft.maps.splice(0, draft.maps.length - 1))),
  ],
])('no single revert breaks a pack with %s, or takes an unrelated change along', (_, edit) => {
  setField(packEditor, ['numbers', 'game', 'rounds'], 5);
  edit();
  const before = changes();
  expect(troubles()).toEqual([]);
  for (const [place, text] of before.entries()) {
    revertChange(packEditor, place);
    expect(troubles()).toEqual([]);
    expect(changes()).not.toContain(text);
    expect(changes().includes(UNRELATED)).toBe(text !== UNRELATED);
    stepWorkshop(undo);
    expect(changes()).toEqual(before);
  }
});

test('in a draft, a revert makes no new fault and leaves the old one alone', () => {
  fitKit(0, 'head', copyItem(packEditor, 'heads', 0));
  setField(packEditor, ['numbers', 'game', 'teamCap'], 100);
  revertChange(
    packEditor,
    changes().findIndex((text) => text.startsWith('Added Head')),
  );
  expect(changes()).toEqual([expect.stringMatching(/^Team Cap.* 100$/)]);
});

test('a load that brings its weapon back brings the other loads too', () => {
  deleteItem(packEditor, 'equipment', placeOf('equipment', 'cannon'));
  revertChange(packEditor, changes().indexOf('Removed load: Armor-piercing (Cannon)'));
  expect(changes()).toEqual([]);
});

test('a removed weapon comes back with its loads, and the notice says so', () => {
  removeAutocannon();
  revertChange(packEditor, changes().indexOf('Removed equipment: Autocannon'));
  expect(changes().filter((text) => text.startsWith('Removed'))).toEqual([]);
  expect(notify).toHaveBeenCalledWith(expect.stringContaining('Removed load'));
});
