import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures';

test("Tandem's Lab plays the duels that the command line does, and a career opens as a replay", async ({
  table,
  page,
}) => {
  const run = async (games: number) => {
    await page.getByRole('spinbutton', { name: 'Games' }).fill(String(games));
    await page.getByRole('button', { name: 'Run', exact: true }).click();
    await expect(page.getByTestId('lab-progress')).toHaveText(`Played ${games} bot games`);
  };
  const open = (name: string) => page.getByRole('tab', { name }).click();

  await page.goto('./#/tandem/lab');
  await page.getByRole('group', { name: 'Level' }).getByText('2').click();
  await run(4);
  const flags = '--system tandem --level 2 --games 4 --seed 1 --workers 1 --csv'.split(' ');
  const csv = execFileSync(process.execPath, ['dist-cli/ironsprue.js', 'sim', ...flags], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  const [download] = await Promise.all([page.waitForEvent('download'), table.press('Export CSV')]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(`\uFEFF${csv}`);
  await open('Orders');
  await expect(page.getByRole('region', { name: 'Orders at work' })).toContainText('Airstrike');
  await open('Board');
  await expect(page.getByRole('img', { name: /a heat map of [1-9]\d* turns/ })).toBeVisible();

  await table.press('Careers');
  for (const bot of ['Bot 1', 'Bot 2']) await page.getByRole('group', { name: bot }).getByText('Random').click();
  await run(2);
  await open('Missions');
  await expect(page.getByRole('region', { name: 'Battles' })).toContainText('The Ford');
  await open('Games');
  await table.press('Watch game 2');
  await expect(page.getByRole('slider', { name: 'Timeline' })).toBeVisible();
  await page.getByRole('link', { name: 'Back to the Lab' }).click();
  await expect(page.getByRole('button', { name: 'Watch game 2' })).toBeVisible();
});
