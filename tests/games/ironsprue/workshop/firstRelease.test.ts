import './browser';
import { expect, test } from 'vitest';
import { ironsprueTrials } from '../../../../src/games/ironsprue/trials/trials';
import { packEditor } from '../../../../src/games/ironsprue/workshop/packEditor';
import { editedPack } from '../../../../src/games/ironsprue/workshop/packs';
import { aimedPack, editAims } from '../../../../src/store/lab/aims';
import { choosePack } from '../../../../src/store/packs/choosing';
import { setField } from '../../../../src/store/packs/items';
import { fetchShipped } from '../../../../src/store/packs/shipped';

const stored = () => packEditor.shelf.getState().packs.map(({ pack }) => pack);

test('the first release is stored once, can be played, and an edit of it goes into a copy', async () => {
  const [shipped] = packEditor.shipped!;
  const pack = await fetchShipped(packEditor, shipped);
  await fetchShipped(packEditor, shipped);
  expect(stored()).toEqual([pack]);
  expect([pack.name, packEditor.faults(pack)]).toEqual(['First release', []]);
  choosePack(packEditor, pack);
  setField(packEditor, ['numbers', 'game', 'rounds'], 3);
  expect(editedPack()).toMatchObject({ name: 'First release 2', numbers: { game: { rounds: 3 } } });
  expect(stored()).toContainEqual(pack);
});

test('an aim set on a run of the first release goes into a copy, which then judges that run', async () => {
  const pack = await fetchShipped(packEditor, packEditor.shipped![0]);
  choosePack(packEditor, pack);
  const judge = () => aimedPack(packEditor, packEditor.shelf.getState(), { pack });
  const aim = { figure: 'survival.light', least: 0.35 };
  editAims(packEditor, ironsprueTrials.figures, judge(), { is: aim, headline: aim.figure });
  expect(judge()).toMatchObject({ aims: expect.arrayContaining([aim]), headline: aim.figure });
  expect(stored()).toContainEqual(pack);
});
