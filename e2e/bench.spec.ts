import { readFileSync } from 'node:fs';
import { hexAt } from '../src/engine/core/hex';
import { check } from './support/axe';
import { expect, test } from './support/fixtures';
import { chooseSamplePack } from './support/packs';
import { deploy, pickTeam } from './support/player';
import { Table } from './support/table';

const sample = (name) => readFileSync(new URL(`../tests/saves/v1/${name}`, import.meta.url), 'utf8');

const tab = (page, name) => page.getByRole('tab', { name }).click();
const bays = (page) => page.getByRole('list', { name: 'Mechs' }).getByRole('button');
const legality = (page) => page.getByRole('region', { name: 'Legality' });
const rosterName = (page) => page.getByRole('textbox', { name: 'Roster name' });
const part = (page, name) => page.locator('[aria-label^="Parts for"] tbody').getByRole('button', { name, exact: true });

async function openBench(table) {
  await chooseSamplePack(table);
  await table.press('Try on the bench');
  await expect(bays(table.page)).toHaveCount(4);
}

async function choose(table, menu, item) {
  await table.press(menu);
  await table.page.getByRole('menuitem', { name: item }).click();
}

async function fit(page, slot, name) {
  await page.getByRole('group', { name: 'Slots' }).getByText(slot, { exact: true }).click();
  await part(page, name).click();
}

/** Takes the mends offered until the build is legal, however many the pack's numbers call for. */
async function mend(page) {
  const offered = legality(page).getByRole('group', { name: 'Swaps that mend it' }).getByRole('button');
  for (let left = 8; left > 0 && (await offered.count()) > 0; left--) await offered.first().click();
  await expect(legality(page)).toHaveText('This build is legal.');
}

/** A list of terms and values, as the numbers in each value by its term. */
const figuresIn = (list) =>
  list.evaluate((element) =>
    Object.fromEntries(
      [...element.querySelectorAll('dt')].map((term) => [
        term.textContent,
        term.nextElementSibling.textContent.match(/\d+/g)?.map(Number),
      ]),
    ),
  );

const storedRosters = (page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('ironsprue'));
    const files = await done(database.transaction('rosters').objectStore('rosters').getAll());
    database.close();
    return files.map(({ text }) => text).join('');
  });

/** From the bench, through New match, to the first round. */
async function field(table, team) {
  await table.press('Field it');
  await table.press('Begin the match');
  await pickTeam(table, 'Ember', team);
  await pickTeam(table, 'Cobalt', ['Reaver', 'Anvil', 'Bastion']);
  await deploy(table);
  await table.settled();
}

test('a mech is built from nothing, mended, driven, and fielded from its link in another profile', async ({
  table,
  page,
  browser,
}) => {
  await openBench(table);
  await choose(table, 'Start or copy', 'Start from nothing');
  await expect(legality(page)).toContainText('still needs: Chassis, Legs');
  await page.getByRole('textbox', { name: 'Mech name' }).fill('Gadfly 蚊');
  for (const name of ['Skiff', 'Sprinter', 'Reed', 'Reed', 'Scope', 'Furnace', 'Jun']) await part(page, name).click();
  await expect(legality(page)).not.toContainText('still needs');

  await part(page, 'Cannon').click();
  await expect(legality(page)).toContainText(/Cannon weighs \d+, which is \d+ over a Capacity of \d+/);
  await expect(bays(page).first()).toContainText('Draft');
  await legality(page).getByRole('button', { name: /^All / }).first().click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await check(page, 'mends', '[aria-label=Legality], [role=dialog]');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Right hand: / })
    .first()
    .click();
  await expect(legality(page)).not.toContainText('Cannon weighs');
  await mend(page);

  await tab(page, 'Test drive');
  await table.press('Flat');
  const route = page.getByRole('region', { name: 'Route' });
  await table.clickHex(hexAt(18, 10));
  await expect(route.locator('tbody tr')).toHaveCount(2);
  await table.press('Add waypoint');
  await table.clickHex(hexAt(17, 12));
  await expect(table.button('Remove waypoint 1')).toBeVisible();
  await expect(route.locator('tbody b')).toHaveText(['1', '2', '3', '4']);
  await expect(route.locator('tbody tr').nth(1)).toHaveAttribute('data-waypoint', 'true');

  await table.press('Share');
  const link = page.getByRole('textbox', { name: 'Link' });
  await expect(link).toHaveValue(/#\/roster\/./);
  const profile = await browser.newContext();
  const friend = new Table(await profile.newPage());
  const errors = [];
  friend.page.on('pageerror', (error) => errors.push(error.stack));
  await chooseSamplePack(friend);
  await friend.page.goto(await link.inputValue());
  await expect(bays(friend.page).first()).toContainText(/Gadfly 蚊.*Legal/);
  await field(friend, ['Gadfly 蚊', 'Reaver', 'Anvil']);
  const [fielded] = (await friend.stored()).state.players[0].roster;
  expect(fielded).toMatchObject({ name: 'Gadfly 蚊', pilot: 'jun' });
  expect(fielded).toEqual(JSON.parse(await storedRosters(page)).mechs[0]);
  expect(errors).toEqual([]);
  await profile.close();
});

test('the bench, the record sheet and the table show the same stats straight after an edit', async ({
  table,
  page,
}) => {
  await openBench(table);
  const derived = page.getByLabel('Derived stats');
  const before = await figuresIn(derived);
  await fit(page, 'Legs', 'Sprinter');
  await fit(page, 'Back', 'Spare Cell');
  await mend(page);
  await page.mouse.move(0, 0);
  await expect(page.getByRole('heading', { name: 'As built' })).toBeVisible();
  const bench = await figuresIn(derived);
  expect(bench).not.toEqual(before);
  const weight = (await page.getByRole('group', { name: 'Weight' }).getByTestId('figure').allInnerTexts()).map(Number);
  const { Speed, Evasion, Sensors, 'E-Def': eDef, 'Reactor Cap': cap, Hull } = bench;
  const shared = { Speed, Sensors, 'E-Def': eDef, Hull };

  await tab(page, 'Record sheets');
  expect(await figuresIn(page.getByRole('article', { name: 'Wisp' }).getByTestId('record-stats'))).toEqual({
    ...shared,
    Evasion,
    'Reactor Cap': cap,
    Weight: weight,
  });

  await field(table, ['Wisp', 'Reaver', 'Anvil']);
  await table.button('Inspect Wisp').first().click();
  await expect(table.panel.getByTestId('mech-heading')).toHaveText(new RegExp(`Wisp.*Evasion ${Evasion[0]}$`));
  expect(await figuresIn(table.panel.getByTestId('facts').locator('dl'))).toMatchObject({
    ...shared,
    Heat: [0, ...cap],
    Weight: [weight[0]],
  });
});

test('a draft survives a reload, cannot be fielded, and is listed but barred in New match', async ({ table, page }) => {
  await openBench(table);
  await rosterName(page).fill('Too heavy');
  await fit(page, 'Right hand', 'Cannon');
  await table.button('Field it').click({ force: true });
  await expect(page.getByText(/A draft cannot be fielded.*over a Capacity/)).toBeVisible();

  await expect.poll(() => storedRosters(page)).toContain('"rightHand": "cannon"');
  await page.reload();
  await expect(rosterName(page)).toHaveValue('Too heavy');
  await expect(legality(page)).toContainText("Wisp's Cannon weighs");
  await expect(table.button('Field it')).toBeDisabled();

  await page.getByRole('link', { name: 'Ironsprue' }).click();
  await page.getByRole('link', { name: 'New match' }).click();
  await table.press('Roster 1: The four kits');
  await expect(page.getByRole('menuitem', { name: /Too heavy.*A draft.*Capacity/ })).toBeDisabled();
});

test('Import explains a bad file, and takes a pasted link and a roster with a missing part', async ({
  table,
  page,
}) => {
  const chooseFile = async (text) => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), table.press('Choose a file…')]);
    await chooser.setFiles({ name: 'roster.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  };
  await openBench(table);
  await choose(table, 'Rosters', 'Import…');
  const alert = page.getByRole('dialog').getByRole('alert');
  await chooseFile(sample('roster.json').slice(0, 300));
  await expect(alert).toContainText('The file is cut off');

  const paste = async (text) => {
    await page.getByRole('textbox', { name: 'Link to import' }).fill(text);
    await table.press('Import the link');
  };
  await paste(sample('roster-link.txt').slice(0, 300));
  await expect(alert).toContainText('The link is cut off');
  await paste(`Try _${sample('roster-link.txt').trim().replace(/.{70}/g, '$&\n')}_ on Friday`);
  await expect(rosterName(page)).toHaveValue('Équipe Zéro');

  await choose(table, 'Rosters', 'Import…');
  await chooseFile(sample('roster-draft.json'));
  await expect(rosterName(page)).toHaveValue('Half done');
  await bays(page).filter({ hasText: 'Weight unknown' }).click();
  await expect(legality(page)).toContainText('Reaver needs head "periscope"');
  await expect(page.getByLabel('Derived stats').locator('dd').first()).toHaveText('—');

  await tab(page, 'Record sheets');
  const customItems = page.getByText('Custom: periscope');
  await expect(customItems).toBeVisible();
  await page.emulateMedia({ media: 'print' });
  await expect(customItems).toBeHidden();
});

test('a roster prints one page a mech, on A4 and on Letter', async ({ table, page }) => {
  await openBench(table);
  await fit(page, 'Right hand', 'Cannon');
  await tab(page, 'Record sheets');
  await expect(table.button('Print the sheets')).toBeEnabled();
  const pages = async (format) => (await page.pdf({ format })).toString('latin1').match(/\/Type\s*\/Page\b/g).length;
  expect([await pages('A4'), await pages('Letter')]).toEqual([4, 4]);
});
