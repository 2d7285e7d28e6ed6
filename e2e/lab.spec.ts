import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures';

const sim = (...args) =>
  execFileSync(process.execPath, ['dist-cli/ironsprue.js', 'sim', '--workers', '1', ...args], {
    encoding: 'utf8',
    stdio: 'pipe',
  });

const tab = (page, name) => page.getByRole('tab', { name }).click();
const progress = (page) => page.getByTestId('lab-progress');
const verdict = (page) => page.getByRole('region', { name: 'Verdict' });
const played = (page) => page.getByRole('progressbar').evaluate(({ value }) => value);

async function downloaded(page, click) {
  const [download] = await Promise.all([page.waitForEvent('download'), click()]);
  return readFileSync(await download.path(), 'utf8');
}

async function ask(page, games, bot?) {
  await page.getByRole('spinbutton', { name: 'Games' }).fill(String(games));
  for (const side of bot ? [1, 2] : [])
    await page
      .getByRole('group', { name: `Bot ${side}` })
      .getByText(bot)
      .click();
  await page.getByRole('button', { name: 'Run', exact: true }).click();
}

test('veteran games are the same as in Node, and each opens as a replay that says who wins', async ({
  table,
  page,
}, info) => {
  await page.goto('./#/lab');
  await page.getByRole('textbox', { name: 'Seed' }).fill('même');
  await ask(page, 4);
  await expect(progress(page)).toHaveText('Played 4 bot games');
  await table.press('Play 4 more');
  await expect(progress(page)).toHaveText('Played 8 bot games');
  const folder = info.outputPath('saves');
  const csv = sim('--games', '8', '--seed', 'même', '--csv', '--saves', folder);
  expect(await downloaded(page, () => table.press('Export CSV'))).toBe(`\uFEFF${csv}`);

  for (const [name, shown] of [
    ['Mechs', page.getByRole('region', { name: 'Pilots' })],
    ['Parts', page.getByRole('region', { name: 'Chassis' })],
    ['Board', page.getByRole('img', { name: /a heat map of [1-9]\d* activations/ })],
    ['Aims', page.getByRole('row', { name: /Kills in a game 2–3.5 \d/ })],
  ] as const) {
    await tab(page, name);
    await expect(shown).toBeVisible();
  }

  await tab(page, 'Games');
  await table.press('Watch game 6');
  await expect(page.getByRole('slider', { name: 'Timeline' })).toBeVisible();
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowUp');
  await table.press('Who wins from here?');
  const chances = page.getByRole('status', { name: 'Who wins from here' });
  await expect(chances).toContainText(/%200 games by Veteran bots\. 95% interval/);
  await page.keyboard.press('Home');
  await expect(chances).toBeHidden();
  await table.press('Pin a note');
  await page.getByRole('textbox', { name: 'Note' }).fill('An odd opening');
  await table.press('Keep the note');
  await page.getByRole('link', { name: 'Back to the Lab' }).click();
  await expect(progress(page)).toHaveText('Played 8 bot games');

  await table.press('Watch game 6');
  await expect(page.getByText('An odd opening').first()).toBeVisible();
  await page.goto('./#/table');
  const exported = await downloaded(page, () => table.press('Export'));
  const inNode = readFileSync(`${folder}/${readdirSync(folder).sort()[5]}`, 'utf8');
  expect(JSON.parse(exported).record).toEqual(JSON.parse(inNode).record);
});

test('a reload keeps a watched game at its moment and out of the library, and the run behind it', async ({
  table,
  page,
}) => {
  await page.goto('./#/lab');
  await ask(page, 4, 'Random');
  await expect(progress(page)).toHaveText('Played 4 bot games');
  const csv = await downloaded(page, () => table.press('Export CSV'));
  await tab(page, 'Games');
  await table.press('Watch game 2');
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await expect(timeline).toBeVisible();
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowUp');
  const moment = await page.locator('main[data-decisions]').getAttribute('data-decisions');
  await page.reload();
  await expect(timeline).toBeVisible();
  await expect(page.locator('main[data-decisions]')).toHaveAttribute('data-decisions', moment);
  await page.getByRole('link', { name: 'Back to the Lab' }).click();
  await expect(table.button('Watch game 2')).toBeVisible();
  await expect(page.getByRole('spinbutton', { name: 'Games' })).toHaveValue('4');
  expect(await downloaded(page, () => table.press('Export CSV'))).toBe(csv);
  await page.goto('./#/report');
  await table.press('Add this browser’s games');
  await expect(page.getByText('No game was found in this browser.')).toBeVisible();
});

test('a cancelled run keeps its games, and is the same as a shorter one', async ({ table, page }) => {
  await page.goto('./#/lab');
  await page.getByRole('spinbutton', { name: 'Games' }).fill('');
  await expect(page.getByRole('alert')).toHaveText('Play 2 to 100,000 games.');
  await ask(page, 100_000, 'Random');
  await expect(verdict(page)).toContainText('so far');
  await table.press('Cancel');
  await expect(progress(page)).toContainText('Stopped at');
  const games = await played(page);
  const csv = sim('--games', String(games), '--seed', '1', '--bots', 'random', '--csv');
  expect(await downloaded(page, () => table.press('Export CSV'))).toBe(`\uFEFF${csv}`);
  await expect.poll(() => page.workers().length).toBe(0);
  await table.press('Play the rest');
  await expect.poll(() => played(page)).toBeGreaterThan(games);
});

test('one click on the bench sets a build against the one before the edit', async ({ table, page }) => {
  await page.goto('./#/bench');
  await page.getByRole('group', { name: 'Slots' }).getByText('Pilot', { exact: true }).click();
  const testEdit = page.getByRole('button', { name: 'Test the edit' });
  await expect(testEdit).toBeDisabled();
  for (const pilot of await page.locator('[aria-label^="Parts for"] tbody').getByRole('button').all()) {
    if (await testEdit.isDisabled()) await pilot.click();
  }
  await testEdit.click();
  await expect(verdict(page).getByRole('listitem')).toHaveText(/, Pilot: .+ → .+/);
  await expect(verdict(page)).toContainText(/%New build.*%Old build/);
  await table.press('Cancel');
  await expect(page.getByRole('region', { name: 'New build, by map' })).toBeVisible();
});

test('a pack from the workshop is compared with the standard one on the same seeds', async ({ table, page }) => {
  await page.goto('./#/workshop');
  await tab(page, 'Numbers');
  await page.getByRole('textbox', { name: 'Rounds in a game' }).fill('2');
  await page.keyboard.press('Enter');
  await table.press('Compare in the Lab');
  await expect(verdict(page).getByRole('listitem')).toHaveText(/^Rounds.* → 2$/);
  await ask(page, 30, 'Random');
  await expect(progress(page)).toHaveText('Played 30 bot games under each pack');
  await expect(page.getByRole('row', { name: /^Rounds/ })).toContainText('Down');
  await expect(verdict(page)).toContainText('moved by more than noise');
});
