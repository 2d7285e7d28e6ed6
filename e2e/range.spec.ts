import { hexAt } from '../src/engine/core/hex';
import { expect, test } from './support/fixtures';
import { chooseSamplePack } from './support/packs';

test('the firing range compares two builds, and the test drive prices a route', async ({ page, table }) => {
  await chooseSamplePack(table);
  await table.press('Try on the bench');
  await page.getByRole('tab', { name: 'Firing range' }).click();
  const firstRow = (name: string) => page.getByRole('region', { name }).getByRole('row').nth(1);
  await table.press('Pin this build');
  await expect(firstRow('This build')).toContainText(/≈\d+\.\d ±/);
  await expect(firstRow('Second build')).toHaveText(await firstRow('This build').textContent());
  await expect(page.getByRole('img', { name: 'Damage against range' }).locator('svg')).toBeVisible();
  await firstRow('This build').getByRole('cell').first().hover();
  await expect(page.getByRole('tooltip')).toContainText(/d20 . \d+ Accuracy against Evasion \d+/);
  await table.press('Under fire');
  await expect(page.getByRole('region', { name: 'Second build' })).toContainText('Attacked by');
  await page.getByRole('slider', { name: 'Distance' }).press('End');
  await expect(firstRow('This build')).toContainText('beyond the');

  await page.getByRole('tab', { name: 'Test drive' }).click();
  const route = page.getByRole('region', { name: 'Route' });
  await table.press('Flat');
  await table.clickHex(hexAt(19, 10));
  await table.press('Add waypoint');
  await table.clickHex(hexAt(17, 10));
  await expect(route.getByRole('heading')).toHaveText(/^5 of/);
  await table.press('Legs lost');
  await expect(route).toContainText('That route costs 5 MP');
  await table.press('Remove waypoint 1');
  await expect(route.getByRole('heading')).toHaveText('1 of 2 MP');
});
