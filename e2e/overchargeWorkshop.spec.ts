import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures';
import { dropText } from './support/packs';

const PACK = readFileSync(new URL('../tests/saves/overcharge/rules.json', import.meta.url), 'utf8');

test('a bad Overcharge pack changes nothing, and a good one opens to be edited', async ({ table, page }) => {
  const receipt = page.getByRole('status', { name: 'Import' });
  await expect(page.locator('main h1').first()).toBeAttached();
  await dropText(page, PACK.replace('"size": 1', '"size": 5'));
  await expect(receipt).toContainText(/Nothing was added.*At frames\[0\]\.size: must be at most 4/s);
  await table.press('OK');
  await dropText(page, PACK);
  await expect(receipt).toContainText('Added 1 pack.');
  await table.press('Open the pack');
  await expect(page.getByRole('textbox', { name: 'Pack name' })).toHaveValue('Frozen rules');

  await table.press('More of Field Rifle');
  await page.getByRole('textbox', { name: 'Field Rifle: Damage' }).fill('20');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('table', { name: 'Odds of Field Rifle' })).toContainText('→ 19.0');

  await page.getByRole('tab', { name: 'Battles' }).click();
  await page.getByRole('textbox', { name: 'Battle: Points' }).fill('99');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Battle', exact: true })).toContainText('The goal cannot be met');

  await page.getByRole('tab', { name: 'Maps' }).click();
  await table.press('New map');
  await expect(page.getByRole('region', { name: 'Checks' })).toContainText('Ready to play');
});
