import { writeSave } from '../src/saves/save';
import { played, sortie } from '../tests/games/overcharge/words/played';
import { expect, test } from './support/fixtures';

test('a sortie’s last battle is rated in its debrief, and the report counts it', async ({ page, table }) => {
  const region = (name: string) => page.getByRole('region', { name });
  await table.importText(writeSave(played(sortie('hold', 'rescue'), 'first sortie').save));
  await expect(page).toHaveURL(/#\/table/);
  await page.goto('./#/debrief');
  await expect(region('The sortie').getByRole('rowheader')).toHaveText(['Hold', 'Rescue']);
  await expect(region('AP, Heat and harm').getByRole('rowheader', { name: 'Move', exact: true })).toBeVisible();

  await table.press('Rate this battle');
  const review = page.getByRole('group', { name: 'Ember’s review' });
  await review.getByRole('group', { name: 'Heat tempts' }).getByRole('button', { name: '2' }).click();
  const [exported] = await Promise.all([page.waitForEvent('download'), table.press('Export the file')]);

  await page.goto('./#/overcharge/report');
  const choosing = page.waitForEvent('filechooser');
  await table.press('Choose saves');
  await (await choosing).setFiles(await exported.path());
  await expect(region('Battles of sorties').getByRole('rowheader')).toHaveText(['Hold', 'Rescue']);
  await expect(page.getByRole('row', { name: /^Heat tempts/ })).toContainText('2.0');
});
