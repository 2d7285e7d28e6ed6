import { readFileSync } from 'node:fs';
import { check } from './support/axe';
import { expect, test } from './support/fixtures';

/** Its second battle has just begun. */
const SAMPLE = readFileSync(new URL('../tests/saves/campaign/story.json', import.meta.url), 'utf8');

async function chosen(table, menu, item) {
  await table.press(menu);
  const [download] = await Promise.all([
    table.page.waitForEvent('download'),
    table.page.getByRole('menuitem', { name: item }).click(),
  ]);
  return readFileSync(await download.path(), 'utf8');
}

test('a battle inside a campaign outlasts Back and a reload, exports alone, and ends once', async ({ table, page }) => {
  const atBattle = () => expect(page).toHaveTitle('Table · Ironsprue');
  const atStory = () => expect(page).toHaveTitle('Table · Campaign');
  const outcomes = async () =>
    JSON.parse(await table.storedText()).record.filter(({ command }) => command.type === 'endBattle').length;
  await table.importText(SAMPLE);
  await atBattle();
  expect(JSON.parse(await chosen(table, 'Game', 'Export this battle alone'))).toMatchObject({ system: 'ironsprue' });
  await table.press('Game');
  await page.getByRole('menuitem', { name: 'Back to the story' }).click();
  await atStory();
  await page.evaluate(() => history.back());
  await atBattle();

  await table.press('Game');
  await page.getByRole('menuitem', { name: 'Withdraw' }).click();
  await page.getByRole('button', { name: 'Withdraw from the battle' }).first().click();
  await expect.poll(() => table.storedText()).toMatch(/"number": 2,[^]*"concede"/);
  await page.reload();
  await table.press('Back to the story');
  await atStory();
  await expect.poll(outcomes).toBe(2);
  await page.evaluate(() => history.back());
  await table.press('Back to the story');
  await atStory();
  await page.goto('./#/library');
  await expect(page.getByTestId('library').locator('li')).toHaveCount(1);
  expect(await outcomes()).toBe(2);
});

test('the journal tells the story, leads to a battle’s replay and back, and exports', async ({ table, page }) => {
  await page.getByRole('link', { name: /^Campaign/ }).click();
  await expect(page.getByText('by Massif Press. It is unofficial.')).toBeVisible();
  await check(page, 'the campaign’s Home');
  await table.importText(SAMPLE);
  await expect(page).toHaveTitle('Table · Ironsprue');
  await page.goto('./#/library');
  await table.press('Replay');
  await expect(page.getByRole('article')).toContainText('A good opening.');
  await check(page, 'the journal');
  expect(await chosen(table, 'Export', 'as Markdown')).toContain('## Mission 1: Lifting Day');

  await table.press('Watch battle 1');
  await expect(page.getByTestId('replay')).toBeVisible();
  await page.reload();
  await table.press('Back to the journal');
  await expect(table.button('Watch battle 1')).toBeInViewport();
  await page.getByRole('link', { name: 'Debrief' }).click();
  await expect(page.getByRole('region', { name: 'The pilots' })).toBeVisible();
  await check(page, 'the campaign’s debrief');
});
