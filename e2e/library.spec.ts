import { readFileSync } from 'node:fs';
import { readSave } from '../src/games/ironsprue/files/read';
import { check } from './support/axe';
import { expect, test } from './support/fixtures';
import { pickTeam } from './support/player';
import { Table } from './support/table';
import { writeBackup } from '../src/saves/backup';

const sample = (name) => readFileSync(new URL(`../tests/saves/v1/${name}.json`, import.meta.url), 'utf8');
const titled = (title, more = {}) => JSON.stringify({ ...JSON.parse(sample('overwatch')), id: title, title, ...more });

const rows = (page) => page.getByTestId('library').locator('li');
const row = (page, name) => page.getByRole('listitem', { name, exact: true });
const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const receipt = (page) => page.getByRole('status', { name: 'Import' });
const toLibrary = (page) => page.evaluate(() => (location.hash = '#/library'));

async function drop(page, ...texts) {
  const dataTransfer = await page.evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    texts.forEach((text, index) => transfer.items.add(new File([text], `file-${index + 1}.txt`)));
    return transfer;
  }, texts);
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
  await expect(receipt(page).getByRole('button', { name: 'OK' })).toBeVisible();
}

async function downloaded(page, scope, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(scope, button)]);
  return readFileSync(await download.path(), 'utf8');
}

async function quickGame(table) {
  await table.press('Quick game');
  await table.press('Instant');
  return (await table.stored()).state.decisions;
}

test('dropped files are known by content, stored once, and a bad one stops no other', async ({ table, page }) => {
  await drop(page, titled('One'), '', titled('Two', { parent: 'One' }), titled('One'));
  await expect(receipt(page)).toContainText('Added 2 games. Here already: 1 game.');
  await expect(receipt(page)).toContainText('file-2.txt was not imported. The file is empty.');
  await table.press('Open the library');
  await expect(row(page, 'Two')).toContainText(/Branch.*from One/);
  await press(row(page, 'One'), 'Replay');
  await expect(page).toHaveURL(/#\/replay/);
});

test('a double click on Delete takes one game, and leaves one to undo', async ({ table, page }) => {
  await toLibrary(page);
  await drop(page, ...['One', 'Two', 'Three'].map((title) => titled(title)));
  await press(receipt(page), 'OK');
  await expect(rows(page)).toHaveCount(3);
  const remove = rows(page).first().getByRole('button', { name: 'Delete' });
  await remove.evaluate((button) => [button.click(), button.click()]);
  await expect(rows(page)).toHaveCount(2);
  await table.press('Undo');
  await expect(rows(page)).toHaveCount(3);
  await expect(table.button('Undo')).toBeHidden();

  await remove.click();
  await expect(rows(page)).toHaveCount(2);
  // The second click of the two, on the row that has slid up.
  await remove.dispatchEvent('click', { detail: 2 });
  await table.press('Undo');
  await expect(table.button('Undo')).toBeHidden();
  await expect(rows(page)).toHaveCount(3);
});

test('a new name travels in the save, and a deleted game comes back whole', async ({ table, page }) => {
  await quickGame(table);
  await toLibrary(page);
  await drop(page, titled('Stored'));
  for (const name of ['Ember against Cobalt', 'Stored']) {
    await press(row(page, name), 'Rename');
    await page.getByLabel('Name of the game').fill(`<b>鉄 ${name}`);
    await page.keyboard.press('Enter');
    const text = await downloaded(page, row(page, `<b>鉄 ${name}`), 'Export');
    expect(readSave(text).save.title).toBe(`<b>鉄 ${name}`);
    await press(row(page, `<b>鉄 ${name}`), 'Delete');
    await expect(rows(page)).toHaveCount(1);
    await table.press('Undo');
    await expect(rows(page)).toHaveCount(2);
    await drop(page, text);
    await expect(receipt(page)).toContainText('Nothing was added. Here already: 1 game.');
  }
});

test('full storage says so, keeps the last good save, plays on and offers the export', async ({ table, page }) => {
  const stored = await quickGame(table);
  // The listing is written second, so the save written just before it must be rolled back.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value) {
      if (this.name === 'gamesListed' && !('roomy' in window)) throw new DOMException('', 'QuotaExceededError');
      return put.call(this, value);
    };
  });
  await table.press('End activation');
  await expect(page.getByRole('alert')).toContainText('storage is full or switched off. The last good save is kept.');
  expect(readSave(await downloaded(page, page, 'Export the game')).state.decisions).toBe(stored + 1);
  await table.stored(stored);
  await table.press('Go on');
  await toLibrary(page);
  await expect(rows(page)).toContainText('Not saved');
  await table.press('Continue');
  await page.evaluate(() => Object.assign(window, { roomy: true }));
  await table.press('End activation');
  await table.stored(stored + 2);
  await expect(table.button('Not saved')).toBeHidden();
});

test('with storage denied a game still plays, and goes into a backup', async ({ table, page }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  await page.reload();
  await table.press('Quick game');
  await table.press('Go on');
  await toLibrary(page);
  await expect(page.getByText('storage is switched off')).toBeVisible();
  const { games } = JSON.parse(await downloaded(page, page, 'Back up everything'));
  expect(readSave(games[0].text).state.round).toBe(1);
});

test('two tabs on one game each keep their own', async ({ table, page, context }) => {
  const stored = await quickGame(table);
  const other = new Table(await context.newPage());
  await other.page.goto('./#/library');
  await other.press('Continue');
  await other.press('End activation');
  await other.press('End activation');
  await other.stored(stored + 2);
  await table.press('End activation');
  await expect(page.getByRole('alert')).toContainText('changed in another tab. Both are kept');
  await table.stored(stored + 1);
  await other.stored(stored + 2);
  await toLibrary(page);
  await expect(rows(page)).toContainText(['Last saved copy', 'Earlier copy']);
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a damaged save is set aside and exports as it is, and the others open', async ({ table, page }) => {
  await toLibrary(page);
  await drop(page, titled('Good'), titled('Bad'));
  await page.evaluate(async () => {
    const done = (request) => new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const games = (await done(indexedDB.open('ironsprue'))).transaction('games', 'readwrite').objectStore('games');
    await done(games.put({ ...(await done(games.index('id').get('Bad'))), text: '{"format": "iron' }));
  });
  await press(row(page, 'Bad'), 'Continue');
  await expect(page.getByRole('alert')).toContainText('This game is damaged');
  await page.reload();
  const aside = page.getByRole('region', { name: 'Set aside as damaged' });
  await expect(aside).toContainText('The file is cut off');
  expect(await downloaded(page, aside, 'Export')).toBe('{"format": "iron');
  await table.press('Continue');
  expect((await table.stored()).save.title).toBe('Good');
});

test('a backup restores into an empty profile, and overwrites nothing', async ({ table, page, browser, baseURL }) => {
  await toLibrary(page);
  // Under its own name, the frozen pack is skipped whenever it is identical to the standard one.
  const frozen = JSON.parse(sample('backup'));
  frozen.packs[0].text = JSON.stringify({ ...JSON.parse(frozen.packs[0].text), name: 'House rules' });
  await drop(page, JSON.stringify(frozen), titled('Mine'));
  await expect(receipt(page)).toContainText('Added 3 games');
  const backup = await downloaded(table.page, page, 'Back up everything');
  const fresh = await browser.newPage({ baseURL });
  await fresh.goto('./#/library');
  const [chooser] = await Promise.all([fresh.waitForEvent('filechooser'), press(fresh, 'Import or restore')]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(backup) });
  await expect(receipt(fresh)).toContainText('Added 3 games, 1 roster and 1 pack. Set aside as damaged: 1 game.');
  const texts = (file) => [file.games, file.rosters, file.packs].flat().map(({ text }) => text);
  expect(texts(JSON.parse(await downloaded(fresh, fresh, 'Back up everything')))).toEqual(texts(JSON.parse(backup)));

  await press(row(fresh, 'Mine'), 'Rename');
  await fresh.getByLabel('Name of the game').fill('Changed');
  await fresh.keyboard.press('Enter');
  await expect(row(fresh, 'Changed')).toBeVisible();
  await drop(fresh, backup);
  await expect(receipt(fresh)).toContainText('Added 1 game. Here already: 2 games, 1 roster and 1 pack.');
  await expect(rows(fresh)).toHaveCount(4);
  await fresh.close();
});

test('a save of a game that this version lacks is named, and is kept whole if a backup holds it', async ({
  table,
  page,
}) => {
  const text = titled('Theirs', { system: 'chess' });
  await toLibrary(page);
  await drop(page, text);
  await expect(receipt(page)).toContainText('was not imported. This file is for the game "chess"');
  await drop(
    page,
    writeBackup({ games: [{ title: 'Theirs', savedAt: 5, text }], rosters: [], packs: [], runs: [] })[0],
  );
  await expect(receipt(page)).toContainText('Added 1 game. Kept for a newer version: 1 game.');
  await page.reload();
  const kept = page.getByRole('region', { name: 'For a newer version' });
  await expect(kept.getByRole('button')).toHaveText(['Export', 'Delete']);
  expect(await downloaded(page, kept, 'Export')).toBe(text);
  await table.press('Delete');
  await expect(kept).toBeHidden();
});

test('an export or a backup during a secret pick leaves the pick out, and the game here keeps it', async ({
  table,
  page,
}) => {
  await page.getByRole('link', { name: 'New match' }).click();
  await table.press('Begin the match');
  await pickTeam(table, 'Ember', ['Wisp', 'Reaver', 'Anvil']);
  const text = await table.exportedText();
  expect(text).not.toMatch(/teamPicked|pickTeam/);
  await toLibrary(page);
  expect(await downloaded(page, page, 'Export')).toBe(text);
  const backup = await downloaded(page, page, 'Back up everything');
  expect(JSON.parse(backup).games[0].text).toBe(text);
  await drop(page, backup);
  await expect(receipt(page)).toContainText('Nothing was added. Here already: 1 game.');
  await table.press('Continue');
  await expect(table.button('I am Cobalt')).toBeVisible();
});

// Without the `table` fixture, which would fail the test for the fault that it causes.
test('a crash in a view offers the save', async ({ page }) => {
  await page.goto('./');
  const stored = await quickGame(new Table(page));
  await page.evaluate(() => {
    Object.defineProperty(Intl.DateTimeFormat.prototype, 'format', { value: null });
    location.hash = '#/library';
  });
  await expect(page.getByRole('alert')).toContainText('This screen has broken');
  await check(page, 'crash');
  expect(readSave(await downloaded(page, page, 'Export the game')).state.decisions).toBe(stored);
});
