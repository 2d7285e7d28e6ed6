import { expect, test } from './support/fixtures';

test("Overcharge's Lab plays sorties, and one opens as a replay", async ({ table, page }) => {
  await page.goto('./#/overcharge/lab');
  await table.press('Sorties');
  await page.getByRole('group', { name: 'Bot 1' }).getByText('Random').click();
  await page.getByRole('spinbutton', { name: 'Games' }).fill('2');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await expect(page.getByTestId('lab-progress')).toHaveText('Played 2 bot games');
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('of 2 sorties');
  await page.getByRole('tab', { name: 'Games' }).click();
  await table.press('Watch game 2');
  await expect(page.getByRole('slider', { name: 'Timeline' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Who wins from here?' })).toBeVisible();
});
