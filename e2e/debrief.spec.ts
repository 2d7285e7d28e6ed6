import { readFileSync } from 'node:fs';
import { eventsOf } from '../src/saves/match';
import { readSave } from '../src/saves/readFile';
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
  await expect(page.locator('.top-bar')).toContainText(round);
});
