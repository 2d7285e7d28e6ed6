import { readFileSync } from 'node:fs';
import { hexAt } from '../src/engine/core/hex';
import { check } from './support/axe';
import { expect, test } from './support/fixtures';
import { mayBeLeft } from './support/leaving';
import { Table } from './support/table';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name }).click();
const sample = (name) => readFileSync(new URL(`../tests/saves/v1/${name}.json`, import.meta.url), 'utf8');

async function choose(table, menu, item) {
  await table.press(menu);
  await table.page.getByRole('menuitem', { name: item }).click();
}

test('Ctrl+Z in the sandbox moves the mech back, and leaves the catalogue’s edit', async ({ table, page }) => {
  await page.goto('./#/workshop');
  await field(page, 'Autocannon: Shots').fill('2');
  await tab(page, 'Sandbox');
  await expect(table.button('Undo')).toBeDisabled();
  await table.clickHex(hexAt(12, 6));
  await expect(table.button('Undo')).toBeEnabled();
  for (let press = 0; press < 2; press++) await page.keyboard.press('Control+z');
  await expect(table.button('Undo')).toBeDisabled();
  await tab(page, 'Catalogue');
  await expect(field(page, 'Autocannon: Shots')).toHaveValue('2');
});

test('a workshop field left by Back or a reload is taken', async ({ table, page }) => {
  await page.getByRole('link', { name: 'Workshop' }).click();
  await field(page, 'Autocannon: Shots').fill('2');
  await page.goBack();
  await expect(page.getByText('Playing by My pack')).toBeVisible();
  await page.goForward();
  await field(page, 'Autocannon: Pen').fill('5');
  await page.reload();
  await expect(table.button('2 changes')).toBeVisible();
  await expect(field(page, 'Autocannon: Pen')).toHaveValue('5');
});

test('a deleted game, roster and pack are in Recently deleted after a reload', async ({ table, page }) => {
  await table.press('Quick game');
  await page.goto('./#/library');
  await table.press('Delete');
  await page.goto('./#/workshop');
  await choose(table, 'Packs', 'Copy this pack');
  await choose(table, 'Packs', 'Delete this pack');
  await page.goto('./#/bench');
  await field(page, 'Roster name').fill('Vanguard');
  await choose(table, 'Rosters', 'Delete this roster');
  await choose(table, 'Rosters', 'New empty roster');
  await page.reload();

  await choose(table, 'Rosters', 'Recently deleted');
  const rows = page.getByRole('dialog').getByRole('listitem');
  await expect(rows).toHaveText([/^Vanguard/, /^My pack/, /^Ember against Cobalt/]);
  await check(page, 'recently deleted');
  await rows.nth(1).getByRole('button', { name: 'Erase' }).click();
  await table.press('Erase for good');
  await rows.nth(1).getByRole('button', { name: 'Bring back' }).click();
  await expect(rows).toHaveCount(1);
  await table.press('Bring back');
  await expect(field(page, 'Roster name')).toHaveValue('Vanguard');
  await page.goto('./#/library');
  await expect(table.button('Continue')).toBeVisible();
});

test('a note’s words outlast a click outside and a reload, new or edited', async ({ table, page }) => {
  const note = field(page, 'Note');
  await table.press('Quick game');
  await choose(table, 'Game', /note/i);
  await note.fill('Too slow');
  await page.mouse.click(5, 400);
  await page.reload();
  await choose(table, 'Game', /note/i);
  await expect(note).toHaveValue('Too slow');
  await table.press('Keep the note');
  await table.log.getByRole('button', { name: /^Edit/ }).click();
  await note.fill('Too slow by half');
  await page.reload();
  await table.log.getByRole('button', { name: /^Edit/ }).click();
  await expect(note).toHaveValue('Too slow by half');
  await table.press('Undo the changes');
  await expect(note).toHaveValue('Too slow');
});

test('New match keeps its form through the bench and a reload, and fields a roster as it now is', async ({
  table,
  page,
}) => {
  await page.getByRole('link', { name: 'New match' }).click();
  await field(page, 'Player 1').fill('Ash');
  await page.getByRole('textbox', { name: /^Seed/ }).fill('dawn');
  await page.getByRole('link', { name: 'Bench' }).click();
  await table.press('Field it');
  await page.goBack();
  await field(page, 'Roster name').fill('Vanguard');
  await page.goForward();
  await page.reload();
  await expect(table.button('Roster 1: Vanguard')).toBeVisible();
  await table.press('Begin the match');
  await expect(page.getByRole('main')).toContainText('Ash');
  expect((await table.stored(1)).save.seed).toBe('dawn');
  await page.goto('./#/new');
  await expect(page.getByRole('textbox', { name: /^Seed/ })).toHaveValue('');
});

test('the page asks before it is left while a write is pending', async ({ table, page }) => {
  await page.goto('./#/bench');
  await expect(table.button('Field it')).toBeVisible();
  await page.evaluate(async () => {
    const database = await new Promise<IDBDatabase>((resolve) => {
      const request = indexedDB.open('ironsprue');
      request.onsuccess = () => resolve(request.result);
    });
    const rosters = database.transaction('rosters', 'readwrite').objectStore('rosters');
    const hold = () => 'released' in window || (rosters.count().onsuccess = hold);
    hold();
  });
  await field(page, 'Roster name').fill('Vanguard');
  expect(await page.evaluate(mayBeLeft)).toBe(false);
  await page.evaluate(() => Object.assign(window, { released: true }));
  await page.reload();
  await expect(field(page, 'Roster name')).toHaveValue('Vanguard');
});

test('persistence is asked for by a note and not by a game, and Home offers a backup without it', async ({
  table,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persisted = async () => 'granted' in window;
    navigator.storage.persist = async () => !Object.assign(window, { asked: true });
  });
  await page.reload();
  const [offer, asked] = [page.getByRole('status', { name: 'Backup' }), () => page.evaluate(() => 'asked' in window)];
  await table.press('Quick game');
  await table.stored();
  await page.goto('./#/library');
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(offer).toContainText('1 game');
  expect(await asked()).toBe(false);
  await page.goto('./#/table');
  await choose(table, 'Game', /note/i);
  await field(page, 'Note').fill('Good start');
  await table.press('Keep the note');
  expect(await asked()).toBe(true);
  await page.goto('./#/');
  const [download] = await Promise.all([page.waitForEvent('download'), table.press('Back up now')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).games).toHaveLength(1);
  await expect(offer).toBeHidden();
});

test('two sandbox tabs each keep their staging', async ({ page, context }) => {
  const other = new Table(await context.newPage());
  const round = (at) => at.getByRole('spinbutton', { name: 'Round' });
  for (const each of [page, other.page]) {
    await each.goto('./#/workshop');
    await tab(each, 'Sandbox');
    await expect(round(each)).toHaveValue('1');
  }
  await round(page).fill('3');
  await round(other.page).fill('5');
  await page.reload();
  await expect(round(page)).toHaveValue('3');
  await page.close();
  await choose(other, 'Staged in other tabs', /round 3/);
  await expect(round(other.page)).toHaveValue('3');
});

test('a replay or a debrief opened in the library leads back to it', async ({ table, page }) => {
  await table.importText(sample('bot-seat'));
  await expect(page).toHaveURL(/#\/table/);
  await page.goto('./#/library');
  await table.press('Replay');
  await expect(page.getByRole('link', { name: 'Back to the library' })).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/#\/library/);
  await table.press('Debrief');
  await page.getByRole('link', { name: 'Back to the library' }).click();
  await expect(page).toHaveURL(/#\/library/);
});

test('notices stand clear of each other', async ({ table, page }) => {
  for (const name of ['one.json', 'two.json']) await table.importText('', name);
  await expect(page.getByRole('alert')).toHaveCount(2);
  const [upper, lower] = await Promise.all((await page.getByRole('alert').all()).map((each) => each.boundingBox()));
  expect(upper.y + upper.height).toBeLessThan(lower.y);
});
