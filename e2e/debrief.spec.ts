import { readFileSync } from 'node:fs';
import { eventsOf } from '../src/saves/match';
import { readSave } from '../src/games/ironsprue/files/read';
import { expect, test } from './support/fixtures';

test('a finished game is rated, keeps its review through a reload, and leads into the replay', async ({
  page,
  table,
}) => {
  const match = readSave(readFileSync('tests/saves/v1/finished.json'));
  match.save.seats = [{ kind: 'person' }, { kind: 'person' }];
  await table.open({
    ...match,
    save: { ...match.save, notes: [{ at: eventsOf(match.save.record).length, text: '<b>A close one</b>' }] },
  });
  await page.goto('./#/debrief');
  await expect(page.getByRole('region', { name: 'Notes' })).toContainText('<b>A close one</b>');

  const review = page.getByRole('group', { name: /’s review$/ }).first();
  const four = review.getByRole('group', { name: 'Builds matter' }).getByRole('button', { name: '4' });
  await table.press('Rate this game');
  await expect(four).toBeInViewport();
  await four.click();
  await review.getByRole('button', { name: 'Name a part' }).click();
  const part = page.getByRole('dialog').getByRole('group').first().getByRole('button').first();
  const name = await part.innerText();
  await part.click();
  const stored = async () => (await table.stored(match.state.decisions)).save.reviews;
  await expect.poll(stored).toMatchObject([{ side: 0, ratings: { build: 4 }, decidingPart: name }]);

  await page.reload();
  await expect(four).toHaveAttribute('aria-pressed', 'true');
  await expect(review.getByRole('button', { name })).toBeVisible();

  const turn = page.getByRole('region', { name: 'Turning points' }).getByRole('listitem').last();
  const round = await turn.getByRole('heading').textContent();
  await turn.getByRole('button').click();
  await expect(page).toHaveURL(/#\/replay/);
  await expect(page.locator('main > header')).toContainText(round);
});

test('the result leads to rating, a last note and the file, and a look at the replay keeps the place', async ({
  page,
  table,
}) => {
  const match = readSave(readFileSync('tests/saves/v1/finished.json'));
  await table.open({ ...match, save: { ...match.save, notes: [], seats: [{ kind: 'person' }, { kind: 'person' }] } });
  await table.press('Rate and send in');
  const five = page.getByRole('group', { name: 'Real choices' }).first().getByRole('button', { name: '5' });
  await expect(five).toBeInViewport();
  await five.click();

  const first = page.getByRole('button', { name: /^Game 1/ });
  const note = page.getByRole('textbox', { name: 'Note' });
  await first.click();
  await table.press('Add a note on the whole game');
  await note.fill('Too');
  await page.keyboard.press('Escape');
  await table.press('Add a note on the whole game');
  await expect(note).toBeFocused();
  await page.keyboard.type(' long\n');

  await table.press('Go to its moment');
  await page.getByRole('link', { name: 'Debrief' }).click();
  await expect(first).toHaveAttribute('aria-pressed', 'true');
  await expect(page.getByText('Too long')).toBeInViewport();

  const download = page.waitForEvent('download');
  await table.press('Export the file');
  const { save } = readSave(readFileSync(await (await download).path()));
  expect(save.notes).toEqual([
    { at: eventsOf(save.record).findIndex(({ type }) => type === 'gameEnded') + 1, text: 'Too long' },
  ]);
  expect(save.reviews).toMatchObject([{ ratings: { decisions: 5 }, changedAt: expect.any(String) }]);
});
