import { check } from './support/axe';
import { expect, test } from './support/fixtures';

test('a counter is found from the bench, is there after a reload, and opens on the bench', async ({ table, page }) => {
  await page.goto('./#/lab');
  await page.getByRole('tab', { name: 'Search' }).click();
  await page.getByRole('group', { name: 'Bot', exact: true }).getByText('Random').click();
  await page.getByRole('spinbutton', { name: 'Games' }).fill('4');
  await expect(page.getByRole('alert')).toContainText('This search needs a budget of');
  await page.getByRole('spinbutton', { name: 'Games' }).fill('20');

  await page.getByRole('link', { name: 'Bench', exact: true }).click();
  await table.press('Search');
  await page.getByRole('menuitem', { name: /^Find a counter to this one/ }).click();
  await expect(page.getByTestId('lab-progress')).toHaveText(/^Played \d+ bot games/);
  await expect(page.getByRole('checkbox', { checked: true })).toHaveText(['My roster']);
  const verdict = page.getByRole('region', { name: 'Verdict' });
  await expect(verdict).toContainText(/against My roster.*of 4 fresh games/);
  await check(page, 'a search');

  const found = page.getByRole('list', { name: 'The roster found' });
  const [words, roster] = [await verdict.textContent(), await found.textContent()];
  const pilot = await found.getByRole('definition').first().innerText();
  await page.reload();
  await expect(verdict).toHaveText(words!);
  await expect(found).toHaveText(roster!);

  await page.getByRole('link', { name: 'Open on the bench' }).click();
  await expect(page.getByRole('textbox', { name: 'Roster name' })).toHaveValue('Counter to My roster');
  await expect(page.getByRole('list', { name: 'Mechs' }).getByRole('listitem').first()).toContainText(pilot);
});
