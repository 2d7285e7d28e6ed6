import { readFileSync } from 'node:fs';
import { hexAt } from '../src/engine/core/hex';
import { readSave } from '../src/games/ironsprue/files/read';
import { expect, test } from './support/fixtures';
import { chooseSamplePack } from './support/packs';
import { Table } from './support/table';

const tab = (page, name) => page.getByRole('tab', { name }).click();
const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const region = (page, name) => page.getByRole('region', { name, exact: true });

async function set(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press('Enter');
}

async function paint(table, from, to) {
  const [start, end] = [await table.pointOf(from), await table.pointOf(to)];
  await table.page.mouse.move(start.x, start.y);
  await table.page.mouse.down();
  await table.page.mouse.move(end.x, end.y);
  await table.page.mouse.up();
}

/** The chance in percent that a shot of Reaver's Autocannon hits, on the bench's firing range. */
async function chanceToHit(page) {
  await tab(page, 'Firing range');
  const row = region(page, 'This build').getByRole('row', { name: 'Autocannon' }).first();
  return parseInt(await row.getByRole('cell').first().innerText());
}

test('a weapon is changed, measured and played on a new map, and the game opens where the pack is unknown', async ({
  table,
  page,
  browser,
}) => {
  await page.goto('./#/bench');
  await page.getByRole('list', { name: 'Mechs' }).getByRole('button', { name: 'Reaver' }).click();
  const before = await chanceToHit(page);
  await page.goto('./#/workshop');
  const accuracy = Number((await field(page, 'Autocannon: Accuracy').inputValue()).replace('−', '-'));
  await set(page, 'Autocannon: Accuracy', 'lots');
  await expect(page.getByRole('alert')).toContainText('Enter a whole number');
  await set(page, 'Autocannon: Accuracy', String(accuracy + 2));
  await set(page, 'Pack name', 'Sharp');
  await expect(region(page, 'Changes').getByRole('listitem')).toHaveText([/^Autocannon: Accuracy .+ → /]);

  await table.press('Try on the bench');
  await expect(table.button('Pack: Sharp')).toBeVisible();
  expect(await chanceToHit(page)).toBeGreaterThan(before);

  await page.goto('./#/workshop');
  await table.press('Compare in the Lab');
  await expect(page.getByRole('tabpanel', { name: 'Changes' })).toContainText(/Before.*After/, { timeout: 120_000 });
  await expect(page.getByRole('main')).toContainText('Autocannon: Accuracy');
  await table.press('Cancel');

  await page.goto('./#/workshop');
  await tab(page, 'Maps');
  await table.press('New map');
  await field(page, 'Map name').fill('Moat');
  await table.press('Water');
  await paint(table, hexAt(4, 6), hexAt(9, 6));
  await table.press('Zones');
  await table.clickHex(hexAt(0, 8));
  await expect(region(page, 'Checks')).toContainText('runs off the edge');
  await table.press('Undo');
  await table.clickHex(hexAt(10, 9));
  await expect(region(page, 'Checks')).toContainText('Ready to play');
  await table.press('Play this map');
  await table.settled();
  await table.press('End activation');
  await table.settled();
  await table.stored();
  const text = await table.exportedText();

  await page.goto('./#/workshop');
  await tab(page, 'Catalogue');
  await set(page, 'Autocannon: Accuracy', '9');
  await page.goto('./#/table');
  await page.reload();
  expect(await table.exportedText()).toBe(text);

  const profile = await browser.newContext();
  const friend = new Table(await profile.newPage());
  await friend.page.goto('./');
  await expect(friend.button('Import a game')).toBeVisible();
  await friend.importText(text);
  await expect(friend.page.locator('main[data-decisions]')).toContainText('Moat');
  const { pack, state, save } = await friend.stored();
  expect([pack, save.record]).toEqual([readSave(text).pack, readSave(text).save.record]);
  expect(pack.equipment.find(({ id }) => id === 'autocannon')).toMatchObject({ accuracy: accuracy + 2 });
  const { terrain, zones } = pack.maps.find(({ id }) => id === state.map);
  expect([terrain[6], terrain[13]]).toEqual(['....wwwwww'.padEnd(32, '.'), 'wwwwww....'.padStart(32, '.')]);
  expect(zones.join(' ')).toBe('10,9 21,10');
  await friend.press('End activation');
  await expect(friend.page.locator('main[data-decisions]')).not.toHaveAttribute(
    'data-decisions',
    String(state.decisions),
  );
  await profile.close();
});

test('the rulebook and New match follow the chosen pack, and New match takes a seed', async ({ table, page }) => {
  await chooseSamplePack(table);
  await tab(page, 'Numbers');
  await set(page, 'Team Cap', '400');
  await expect(region(page, 'Advice')).toContainText('three heavy mechs');
  await table.press('Undo');
  await set(page, 'Range of a Bond', '17');
  await page.goto('./#/new');
  await page.getByRole('button', { name: /\bK$/ }).click();
  await expect(page.getByRole('dialog')).toContainText('no more than 17 hexes apart');
  await page.keyboard.press('Escape');
  await page.getByRole('textbox', { name: 'Seed' }).fill('tuesday');
  await table.press('Begin the match');
  await expect(table.button('I am Ember')).toBeVisible();
  expect((await table.stored(1)).save).toMatchObject({
    seed: 'tuesday',
    pack: { numbers: { activation: { bondRange: 17 } } },
  });
});

test('a sheet goes out, has its errors named, shows its changes, and is one step to undo', async ({ table, page }) => {
  await chooseSamplePack(table);
  await tab(page, 'Spreadsheets');
  const [download] = await Promise.all([page.waitForEvent('download'), table.press('Download Equipment as CSV')]);
  const sheet = readFileSync(await download.path(), 'utf8');
  const verdict = region(page, 'What the sheets change');

  await field(page, 'Pasted cells').fill('ID\tPen\nrifle\t02-Jan\nrifle\t1');
  await expect(verdict.locator('tbody tr')).toHaveText([/2B Pen.*a date/, /3A ID.*in row 2 too/]);
  await table.press('Clear');

  const buffer = Buffer.from(sheet.replace(',Rifle,', ',Carbine,'));
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), table.press('Choose files')]);
  await picker.setFiles({ name: 'Book1.csv', mimeType: 'text/csv', buffer });
  await expect(verdict.getByRole('list', { name: 'Changes' })).toHaveText('Carbine: Name Rifle → Carbine');
  await table.press('Apply 1 change');
  await tab(page, 'Catalogue');
  await expect(field(page, 'Carbine: Name')).toBeVisible();
  await table.press('Undo');
  await expect(field(page, 'Rifle: Name')).toBeVisible();
});

test('a staged situation is played on, and the report leaves it out', async ({ table, page }) => {
  await page.goto('./#/workshop');
  await tab(page, 'Sandbox');
  await table.press('Whole board Z');
  await table.clickHex(hexAt(15, 1));
  const amounts = { 'Legs Durability': '0', Heat: '2', Round: '3', 'Cobalt’s score': '4' };
  for (const [name, text] of Object.entries(amounts))
    await page.getByRole('spinbutton', { name, exact: true }).fill(text);
  await table.press('Play from here');
  await table.settled();
  const { state } = await table.stored();
  expect(state).toMatchObject({ round: 3, score: [0, 4] });
  expect(state.mechs[0]).toMatchObject({ hex: hexAt(15, 1), heat: 2, durability: { legs: 0 } });

  const buffer = Buffer.from(await table.exportedText());
  await page.goto('./#/report');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), table.press('Choose saves')]);
  await chooser.setFiles({ name: 'staged.json', mimeType: 'application/json', buffer });
  await expect(page.getByRole('main')).toContainText('1 staged game');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('no tab scrolls sideways, and a tap previews a part before it is fitted', async ({ table, page }) => {
    for (const [screen, tabs] of [
      ['workshop', 8],
      ['bench', 5],
    ] as const) {
      await page.goto(`./#/${screen}`);
      await expect(page.getByRole('tab')).toHaveCount(tabs);
      for (const each of await page.getByRole('tab').all()) {
        await each.tap();
        await expect(page.getByRole('tabpanel').locator('> *').last()).toBeVisible();
        expect(await page.evaluate(() => document.documentElement.scrollWidth), await each.innerText()).toBe(390);
      }
    }
    await tab(page, 'Build');
    const slots = page.getByRole('group', { name: 'Slots' });
    await table.button('Mote').tap();
    await expect(page.getByRole('heading', { name: /^With .*Mote/ })).toBeInViewport();
    await expect(slots).not.toContainText('Mote');
    await table.button('Fit').tap();
    await expect(slots).toContainText('Mote');
  });
});

test('a change leads to its odds under both packs, and one that no kit has is tried on random builds', async ({
  table,
  page,
}) => {
  await page.goto('./#/workshop');
  await table.press('New ranged weapon');
  await page.keyboard.type('Spike\n');
  await expect(region(page, 'Changes')).toContainText('Added equipment: SpikeNo kit has it.');
  await table.press('Compare in the Lab');
  await expect(table.button('Random builds')).toHaveAttribute('aria-pressed', 'true');
  await table.press('The kits');
  await table.press('Cancel');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await expect(region(page, 'Verdict')).toContainText('Not in these games: Added equipment: Spike');
  await table.press('Cancel');

  await page.goto('./#/workshop');
  await field(page, 'Autocannon: Accuracy').press('ArrowDown');
  await table.press('See the odds');
  const row = (card) =>
    region(page, card)
      .getByRole('row', { name: /^Autocannon/ })
      .first();
  await expect(region(page, 'Second build')).toContainText('Standard pack');
  // The second figure comes from the worker, which must play each build by its own pack.
  await expect(row('This build')).toContainText(/%\(−5\)\d+\.\d\(−\d/);
});
