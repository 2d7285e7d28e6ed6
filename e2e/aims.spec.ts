import { expect, test } from './support/fixtures';

test('an aim set beside a figure goes into a copy of the pack, and judges the finished run at once', async ({
  table,
  page,
}) => {
  const verdict = page.getByRole('region', { name: 'Verdict' });
  await page.goto('./#/lab');
  await page.getByRole('spinbutton', { name: 'Games' }).fill('4');
  await table.press('Run');
  await expect(page.getByTestId('lab-progress')).toHaveText('Played 4 bot games');

  await page.getByRole('tab', { name: 'Survival' }).click();
  await table.press('Set an aim for Survival of medium mechs');
  await page.getByRole('textbox', { name: 'At least' }).fill('135');
  await expect(page.getByRole('dialog')).toContainText('A share cannot be over 100%.');
  await page.getByRole('textbox', { name: 'At least' }).fill('0,5%');
  await page.getByRole('switch', { name: 'Pin as the headline' }).click();
  await table.press('Save');
  await expect(verdict.getByRole('heading')).toHaveText(/^Survival of medium mechs: \d/);
  await expect(verdict).toContainText('The aim is at least 0.5%: met.');

  await page.reload();
  await page.getByRole('tab', { name: 'Aims' }).click();
  const aims = page.getByRole('region', { name: 'The aims of My pack' });
  await expect(aims.getByRole('row', { name: /Survival of medium mechs at least 0.5% .* Met/ })).toBeVisible();
  await expect(aims.getByRole('row', { name: /Wins for each part 40–60% Not in these games/ })).toBeVisible();
  await table.press('Unpin');
  await expect(verdict).not.toContainText('Survival');

  await page.getByRole('link', { name: 'Workshop' }).click();
  await table.press('Revert Added aim: Survival of medium mechs, at least 0.5%');
  await expect(page.getByRole('heading', { name: 'No change from the standard' })).toBeVisible();
});
