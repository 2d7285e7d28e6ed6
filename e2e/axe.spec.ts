import { readFileSync } from 'node:fs';
import { readSave } from '../src/games/ironsprue/files/read';
import { check, checkDialog, checkTabs } from './support/axe';
import { expect, test } from './support/fixtures';
import { pickTeam } from './support/player';
import { spreadOut } from './support/staging';

function frozen(name) {
  const match = readSave(readFileSync(`tests/saves/v1/${name}.json`));
  match.save.seats = [{ kind: 'person' }, { kind: 'person' }];
  return match;
}

test('axe finds nothing on the way to the table', async ({ table, page }) => {
  await expect(table.button('Quick game')).toBeVisible();
  await check(page, 'home');
  await page.getByRole('button', { name: /^Rules/ }).click();
  await checkTabs(page, page.getByRole('tablist'), '[role=dialog]');
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'New match' }).click();
  await expect(table.button('Begin the match')).toBeVisible();
  await check(page, 'new match');
  await table.press('Begin the match');
  await expect(table.button('I am Ember')).toBeVisible();
  await check(page, 'hand-over');
  await pickTeam(table, 'Ember', ['Wisp', 'Reaver', 'Anvil']);
  await table.press('Game');
  await check(page, 'menu');
  await page.keyboard.press('Escape');
  await table.press('I am Cobalt');
  for (const name of ['Wisp', 'Reaver', 'Anvil'])
    await page.getByTestId('roster').getByRole('button', { name, exact: true }).click();
  await check(page, 'team');
  await table.press('Confirm the team');
  await expect(table.button('To the table')).toBeVisible();
  await check(page, 'reveal');
  await page.goto('./#/learn');
  await table.settled();
  await check(page, 'tutorial');
});

test('axe finds nothing at the table', async ({ table, page }) => {
  await table.open(spreadOut());
  await table.press('Aimed Shot');
  await expect(table.panel).toContainText(/\d on average/);
  await table.button('Vent').focus();
  await expect(page.getByRole('tooltip')).toBeVisible();
  await check(page, 'shot');
  for (const [key, name] of Object.entries({ '?': 'controls', j: 'jump list', n: 'note' })) {
    await page.keyboard.press(key);
    await checkDialog(page, name);
  }
  await table.press('Key');
  await checkDialog(page, 'key');
  await table.press('Game');
  await page.getByText('Concede…').click();
  await checkDialog(page, 'concede');
  for (const name of ['strike', 'defence']) {
    await table.open(frozen(`decisions/${name}`));
    await check(page, name);
  }
});

test('axe finds nothing after a game', async ({ table, page }) => {
  await table.open(frozen('finished'));
  await page
    .getByRole('button', { name: /^Inspect/ })
    .first()
    .click();
  await check(page, 'result');
  await table.press('Replay');
  await expect(table.button('Play')).toBeVisible();
  await check(page, 'replay');
  await page.goto('./#/debrief');
  await expect(page.getByTestId('debrief-chart').locator('svg').first()).toBeVisible();
  await check(page, 'debrief');
  await table.button('Name a part').first().click();
  await checkDialog(page, 'deciding part');
  await page.goto('./#/library');
  await expect(table.button('Rename')).toBeVisible();
  await check(page, 'library');
  await page.goto('./#/report');
  await table.press('Add this browser’s games');
  await expect(page.getByRole('table').first()).toBeVisible();
  await check(page, 'report');
});

test('axe finds nothing on the bench, in the workshop or in the Lab', async ({ table, page }) => {
  await page.goto('./#/bench');
  await checkTabs(page, page.getByRole('tablist', { name: 'Bench' }));
  await table.press('Share');
  await checkDialog(page, 'share');
  await table.press('Rosters');
  await page.getByText('Import…').click();
  await checkDialog(page, 'import');
  await page.goto('./#/workshop');
  await checkTabs(page, page.getByRole('tablist', { name: 'Workshop' }));
  await table.press('0 changes');
  await checkDialog(page, 'ledger');
  await page.goto('./#/lab');
  await page.getByRole('spinbutton', { name: 'Games' }).fill('2');
  await table.press('Run');
  await expect(page.getByTestId('lab-progress')).toHaveText('Played 2 bot games');
  await checkTabs(page, page.getByRole('tablist', { name: 'Results' }));
});
