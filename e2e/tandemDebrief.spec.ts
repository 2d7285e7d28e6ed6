import { writeSave } from '../src/saves/save';
import { CAREER, played } from '../tests/games/tandem/words/played';
import { expect, test } from './support/fixtures';

test('a career’s last mission is rated in its debrief, and the report reads the export', async ({ page, table }) => {
  const career = played(CAREER, 'debriefed');
  await table.importText(writeSave(career.save));
  await expect(page).toHaveURL(/#\/table/);
  await page.goto('./#/debrief');
  await expect(page.getByRole('region', { name: 'The career' }).getByRole('rowheader')).toHaveCount(5);

  await table.press('Rate this mission');
  const review = page.getByRole('group', { name: 'Red’s review' });
  await review.getByRole('group', { name: 'Declaring matters' }).getByRole('button', { name: '4' }).click();
  await review.getByRole('button', { name: 'Name a choice' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Beam Sword' }).first().click();
  const [download] = await Promise.all([page.waitForEvent('download'), table.press('Export the file')]);

  await page.getByRole('region', { name: 'Turning points' }).getByRole('button').first().click();
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute(
    'aria-valuetext',
    /^Mission 5, round \d/,
  );

  await page.goto('./#/tandem/report');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), table.press('Choose saves')]);
  await chooser.setFiles([await download.path(), 'tests/saves/v1/finished.json']);
  await expect(page.getByRole('region', { name: 'Missions' }).getByRole('rowheader')).toHaveCount(5);
  await expect(page.getByRole('row', { name: /^Declaring matters/ })).toContainText('4.0');
  await expect(page.getByRole('region', { name: 'Deciding choices' })).toContainText('Beam Sword');
  await expect(page.getByText('Left out: 1 save of another game')).toBeVisible();
});
