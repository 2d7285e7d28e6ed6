import { readFileSync } from 'node:fs';
import { hexAt } from '../src/engine/core/hex';
import { expect, test } from './support/fixtures';
import { Table } from './support/table';

const tab = (page, name) => page.getByRole('tab', { name }).click();
const region = (page, name) => page.getByRole('region', { name, exact: true });
const run = (page) => page.getByRole('button', { name: 'Run', exact: true }).click();

async function set(page, name, text) {
  await page.getByRole('textbox', { name, exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

test('a draft is never swapped for the standard rules without asking', async ({ table, page }) => {
  await page.goto('./#/workshop');
  await set(page, 'Autocannon: Weight', '90');
  const question = page.getByRole('dialog', { name: 'Your pack is a draft' });
  for (const screen of ['lab', 'new']) {
    await page.goto(`./#/${screen}`);
    if (screen === 'lab') await run(page);
    await expect(question).toContainText('Reaver');
    await table.press('Mend the pack');
    await expect(page.getByRole('tabpanel', { name: 'Kits' })).toContainText('over its limit');
  }
  await page.goto('./#/bench');
  await expect(table.button('Pack: My pack (a draft)')).toBeVisible();
  await page.goto('./#/');
  await table.press('Quick game');
  await expect(question).toBeVisible();
  await table.press('Use the standard rules');
  await expect(page).toHaveURL(/#\/table$/);
});

test('the Lab opens on a draft that lacks a part, and plays other rules only once they are chosen', async ({
  table,
  page,
}) => {
  await page.goto('./#/workshop');
  await table.press('More of Autocannon');
  await table.press('Delete');
  await page.goto('./#/lab');
  await table.press('Rosters');
  await expect(page.getByRole('alert').filter({ hasText: 'My pack is a draft' })).toBeVisible();
  await page.getByRole('spinbutton', { name: 'Games' }).fill('2');
  await run(page);
  await expect(page.getByTestId('lab-progress')).toHaveCount(0);
  await table.press('Use the standard rules');
  await expect(page.getByTestId('lab-progress')).toHaveText('Played 2 bot games');
});

test('the Lab calls a figure the same only if the games were', async ({ table, page }) => {
  await page.goto('./#/workshop');
  await set(page, 'Autocannon: Shots', '1');
  await page.goto('./#/lab');
  await table.press('Packs');
  await page.getByRole('spinbutton', { name: 'Games' }).fill('2');
  await run(page);
  await expect(page.getByTestId('lab-progress')).toContainText('Played 2');
  await expect(page.getByRole('cell', { name: '0', exact: true }).first()).toBeVisible();
  await expect(page.getByRole('cell', { name: 'The same' })).toHaveCount(0);
});

test('the range brackets Critical and Heat', async ({ page }) => {
  await page.goto('./#/workshop');
  await set(page, 'Laser: Pen', '6');
  await set(page, 'Laser: Heat', '3');
  await page.getByRole('button', { name: 'See the odds' }).first().click();
  const row = region(page, 'This build')
    .getByRole('row', { name: /^Laser/ })
    .first();
  await expect(row).toContainText('42%(+26)3(+1)');
  await expect(page.getByTestId('firing-range')).toHaveAttribute('aria-busy', 'false', { timeout: 60_000 });
  await expect(region(page, 'Second build')).not.toContainText('the same under both packs');
});

test('a change that the range cannot show has no link, or the range says so', async ({ table, page }) => {
  await page.goto('./#/workshop');
  await set(page, 'Laser: Name', 'Beam');
  await expect(region(page, 'Changes')).toContainText('On Wisp');
  await expect(table.button('See the odds')).toHaveCount(0);
  await set(page, 'Beam: Weight', '1');
  await table.press('See the odds');
  await expect(region(page, 'Second build')).toContainText('the same under both packs', { timeout: 60_000 });
});

test('a missed aim and an unfinished map bar nothing but that map', async ({ table, page }) => {
  await page.goto('./#/workshop');
  await tab(page, 'Maps');
  await table.press('New map');
  await table.press('Zones');
  await table.clickHex(hexAt(0, 8));
  await tab(page, 'Numbers');
  await set(page, 'Team Cap', '400');
  await expect(region(page, 'Advice').getByRole('listitem')).toHaveText([
    /three heavy mechs/,
    /New map cannot be played/,
  ]);
  await page.goto('./#/new');
  await expect(page.getByRole('button', { name: 'New map' })).toContainText('runs off the edge');
  await expect(page.getByRole('button', { name: 'New map' })).toBeDisabled();
  await page.goto('./#/');
  await table.press('Quick game');
  await expect(page).toHaveURL(/#\/table$/);
});

test('a roster brings its custom items to somebody who lacks their pack', async ({ table, page, browser }) => {
  await page.goto('./#/bench');
  await table.press('Rosters');
  await page.getByRole('menuitem', { name: 'Import…' }).click();
  await page.getByLabel('Link to import').fill(readFileSync('tests/saves/roster-custom.json', 'utf8'));
  await table.press('Import the link');
  await expect(page.getByRole('dialog', { name: 'Custom items' })).toContainText('Siege rack, from Season 1');
  await table.press('Close');
  await page.getByRole('list', { name: 'Mechs' }).getByRole('button').last().click();
  await expect(region(page, 'Legality')).toContainText('needs pilot "Vesna, from Season 1"');
  await table.press('Share');
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/#\/roster\/[a-z0-9]+$/);
  const link = await page.getByLabel('Link', { exact: true }).inputValue();

  const friend = new Table(await (await browser.newContext()).newPage());
  await friend.page.goto(link);
  await friend.press('Add them to a copy of the standard pack');
  await expect(friend.button('Pack: Standard, for Siege')).toBeVisible();
  await friend.press('Field it');
  await friend.press('Begin the match');
  await expect(friend.page).toHaveURL(/#\/table$/);
  await friend.page.context().close();
});

test('See the odds sets a kit with a new part beside the standard kit', async ({ table, page }) => {
  await page.goto('./#/workshop');
  await table.press('More of Autocannon');
  await table.press('Copy');
  await tab(page, 'Kits');
  await page.getByLabel('Reaver: Right hand', { exact: true }).selectOption({ label: 'Autocannon 2 (6)' });
  await table.press('See the odds');
  await expect(region(page, 'This build')).toContainText('Autocannon 2 in place of Autocannon');
  await expect(region(page, 'Second build')).toContainText('Standard pack');
});
