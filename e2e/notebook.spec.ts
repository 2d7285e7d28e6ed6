import { readFileSync } from 'node:fs';
import { check } from './support/axe';
import { expect, test } from './support/fixtures';

const SAMPLES = 'tests/saves/notebook/';
const tab = (page, name) => page.getByRole('tab', { name, exact: true }).click();
const progress = (page) => page.getByTestId('lab-progress');
const runs = (page) => page.getByRole('listitem').filter({ has: page.getByLabel('Note on this run') });
const press = (within, name) => within.getByRole('button', { name, exact: true }).click();

async function choose(page, run, name) {
  await press(run, 'More');
  await page.getByRole('menuitem', { name }).click();
}

test('runs outlast a reload with their notes, reuse a baseline, and are compared and continued', async ({
  table,
  page,
}) => {
  await page.goto('./#/lab');
  await page.getByRole('spinbutton', { name: 'Games' }).fill('4');
  await table.press('Run');
  await expect(progress(page)).toHaveText('Played 4 bot games');
  await page.getByLabel('Note on this run').fill('<b>Before</b>');

  await page.goto(`./#${readFileSync(`${SAMPLES}pack-link.txt`, 'utf8').trim().split('#')[1]}`);
  await expect(page.getByRole('region', { name: 'What to test' })).toContainText('Try <i>melee</i>.');
  await table.press('Add it and open it');
  await expect(page.getByRole('textbox', { name: 'Pack name' })).toHaveValue('My pack');
  await page.goto('./#/lab');
  await press(page, 'Packs');
  await table.press('Run');
  await expect(progress(page)).toHaveText('Played 4 bot games under each pack');
  await expect(page.getByText('Reused 4 games already played')).toBeVisible();

  await page.reload();
  await tab(page, 'Notebook');
  await expect(runs(page)).toContainText([/from Standard to My pack/, /Batch · 4 games/]);
  await expect(runs(page).last().getByRole('textbox')).toHaveValue('<b>Before</b>');
  for (const run of await runs(page).all()) await press(run, 'Compare');
  await expect(page.getByRole('region', { name: 'Changes to the pack' })).toContainText(/Rounds in a game: \d+ → 2/);
  await expect(page.getByRole('row', { name: /^Rounds in a game/ })).toContainText('2.00');
  await table.press('Close');
  await press(runs(page).last(), 'Play more');
  await expect(progress(page)).toHaveText('Played 8 bot games');
});

test('a run of another version opens with its result, gives its pack back, and is played again', async ({
  table,
  page,
}) => {
  await page.goto('./#/workshop');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    press(page, 'Packs').then(() => page.getByRole('menuitem', { name: 'Import a pack' }).click()),
  ]);
  await chooser.setFiles(`${SAMPLES}batch.json`);
  await table.press('Open the notebook');
  await expect(runs(page)).toContainText('Played by another version');
  await choose(page, runs(page), 'Delete this run');
  await table.press('Undo the deletion');
  await expect(runs(page)).toHaveCount(1);
  await check(page, 'the notebook');

  await press(runs(page), 'Open');
  await expect(page.getByRole('region', { name: 'Results' })).toContainText('19 wins for Veteran A');
  await table.press('Restore My pack (after)');
  await expect(page.getByRole('textbox', { name: 'Pack name' })).toHaveValue('My pack');
  await page.goto('./#/lab');
  await press(runs(page), 'Play again');
  await expect(progress(page)).toContainText('30 bot games under each pack');
  await tab(page, 'Notebook');
  await expect(runs(page)).toHaveCount(2);
});
