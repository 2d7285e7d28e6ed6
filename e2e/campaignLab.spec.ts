import { expect, test } from './support/fixtures';

test("the campaign's Lab plays whole operations, and one opens as a journal", async ({ table, page }) => {
  await page.goto('./#/campaign/lab');
  await expect(page.getByRole('tablist', { name: 'Tools' }).getByRole('tab')).toHaveText(['Batch', 'Notebook']);
  await page.getByRole('spinbutton', { name: 'Games' }).fill('2');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText(/reached \d+ of \d+ scenes/);
  await page.getByRole('tab', { name: 'Scenes' }).click();
  await expect(page.getByRole('row', { name: /Number Forty-One/ })).toContainText('100.0%');
  await page.getByRole('tab', { name: 'Games' }).click();
  await table.press('Watch game 2');
  await expect(page.getByRole('heading', { name: 'Lifting Day' })).toBeVisible();
});
