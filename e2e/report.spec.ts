import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { writeBackup } from '../src/saves/backup';
import { expect, test } from './support/fixtures';

const frozen = (name) => readFileSync(new URL(`../tests/saves/v1/${name}.json`, import.meta.url), 'utf8');

test('dropped saves become a report, whose notes lead to their moments', async ({ table }) => {
  const { page } = table;
  await page.getByRole('link', { name: 'Playtest report' }).click();
  const files = {
    'a.json': frozen('noted'),
    'again.json': frozen('noted'),
    'b.json': frozen('branch'),
    'cut.json': '{"a": [',
  };
  const dataTransfer = await page.evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.getByText('Drop saved games here').dispatchEvent('drop', { dataTransfer });

  const side = page.getByRole('complementary');
  await expect(side).toContainText('1 game in 1 match');
  await expect(side).toContainText('Left out: 1 shorter or repeated export, 1 branch and 1 unusable file');
  await expect(side).toContainText('cut.json The file is cut off');
  await expect(page.getByRole('row', { name: /Readable dice/ })).toContainText('3.5');

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export CSV' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(`"'=1+1, ""quoted""\nand 二行目"`);

  await side.getByRole('button', { name: 'Count', exact: true }).click();
  await expect(side).toContainText('2 games in 2 matches');

  const counted = await page.getByRole('main').innerText();
  await page.reload();
  await expect(side).toBeVisible();
  expect(await page.getByRole('main').innerText()).toBe(counted);

  await page.getByRole('button', { name: 'Watch game 1, round 1' }).first().click();
  await expect(page).toHaveURL(/#\/replay/);
  await table.stored(JSON.parse(frozen('noted')).record.length);
  await page.reload();
  await expect(page.getByText('Round 1 of 2').first()).toBeVisible();

  await table.press('Pin a note');
  await page.getByRole('textbox', { name: 'Note' }).fill('The reader’s own');
  await table.press('Keep the note');
  await page.getByRole('link', { name: 'Back to the report' }).click();
  await page.getByRole('button', { name: 'Watch game 1, round 1' }).first().click();
  await expect(page.getByText('The reader’s own').first()).toBeVisible();

  await page.getByRole('link', { name: 'Back to the report' }).click();
  const watched = page.getByRole('button', { name: 'Watch game 1, round 1' }).first();
  await expect(watched).toBeFocused();
  await expect(watched).toBeInViewport();
  await page.getByRole('button', { name: 'Clear' }).click();
  await page.getByRole('button', { name: 'Add this browser’s games' }).click();
  await expect(side).toContainText('1 file read. None was left out.');
  await page.reload();
  await expect(side).toContainText('1 file read. None was left out.');
});

test('a dropped folder is read with its subfolders and backups, by the report and by the library', async ({
  table,
}, info) => {
  const { page } = table;
  const folder = info.outputPath('friday');
  const games = ['overwatch', 'noted'].map((title) => ({ title, savedAt: 0, text: frozen(title) }));
  mkdirSync(`${folder}/late`, { recursive: true });
  writeFileSync(`${folder}/late/backup.json`, writeBackup({ games, rosters: [], packs: [], runs: [] })[0]);
  writeFileSync(`${folder}/finished.json`, frozen('finished'));
  writeFileSync(`${folder}/.DS_Store`, '');
  // A page cannot make a folder to drop, so the browser itself is asked to.
  const devtools = await page.context().newCDPSession(page);
  const dropFolder = async () => {
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await devtools.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });
  };

  await page.getByRole('link', { name: 'Playtest report' }).click();
  await expect(page.getByText('Drop saved games here')).toBeVisible();
  await dropFolder();
  await expect(page.getByRole('complementary')).toContainText('3 files read.');
  await page.getByRole('button', { name: /Rules 3: Standard$/ }).click();
  await page.getByRole('button', { name: 'Watch game 1, round 1' }).first().click();
  await expect(table.log).toContainText('Sample note');

  await dropFolder();
  await expect(page.getByRole('status', { name: 'Import' })).toContainText('Added 2 games. Here already: 1 game.');
});
