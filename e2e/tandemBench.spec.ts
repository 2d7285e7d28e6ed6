import { readFileSync } from 'node:fs';
import { check } from './support/axe';
import { expect, test } from './support/fixtures';

const sample = (name) => readFileSync(new URL(`../tests/saves/tandem/${name}`, import.meta.url), 'utf8');

test('a Tandem roster arrives by link, is edited, printed and exported, and is called up at a muster', async ({
  page,
}) => {
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const checks = page.getByRole('status', { name: 'Checks' });
  await page.goto(`./${new URL(sample('roster-link.txt')).hash}`);
  await expect(page.getByRole('textbox', { name: 'Roster name' })).toHaveValue('Night Shift');
  await expect(page).toHaveURL(/#\/tandem\/bench$/);
  await expect(page.getByRole('figure').locator('[data-item]')).toHaveCount(6);

  await press('2');
  await expect(checks.getByRole('button')).toHaveText(['T30', 'T29']);
  await check(page, 'a draft on the bench');
  await press('Undo');
  await expect(checks).toHaveText('This crew is legal at level 4.');
  await press('Remove Extra Plating');
  await expect(page.getByRole('region', { name: 'Figures' })).toContainText(/Metal\d+ −\d/);
  await page.reload();
  await expect(page.getByRole('figure').locator('[data-item]')).toHaveCount(5);

  await page.getByRole('tab', { name: 'Odds' }).click();
  await expect(page.getByRole('rowheader', { name: /Voltaic Harpoon/ })).toHaveCount(3);
  await page.getByRole('tab', { name: 'Record sheets' }).click();
  await expect(page.getByTestId('record-sheet')).toHaveCount(2);
  expect((await page.pdf({ format: 'Letter' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);

  await press('Share');
  const [download] = await Promise.all([page.waitForEvent('download'), press('Export as a file')]);
  const exported = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(exported.crews[0].additions).toEqual(['warhammer', 'rocket-launcher']);
  await page.keyboard.press('Escape');

  await press('Field it');
  await page.getByRole('button', { name: /^Begin/ }).click();
  await press('Call up a roster');
  await page.getByRole('menuitem', { name: /Night Shift/ }).click();
  await expect(page.getByRole('textbox', { name: "Pilot's name" }).first()).toHaveValue('Zoë Marrowgate');
});
