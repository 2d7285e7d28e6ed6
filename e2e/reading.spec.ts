import { readFileSync } from 'node:fs';
import { readSave } from '../src/games/ironsprue/files/read';
import { edited, SAMPLES } from '../tests/saves/samples';
import { check } from './support/axe';
import { expect, test } from './support/fixtures';

/** Stopped for an Overwatch shot that the rules do not offer, as it would be after a fix to cones. */
const STRANDED = edited('overwatch', (save) => {
  const { record } = save;
  save.seats = [{ kind: 'person' }, { kind: 'person' }];
  for (const event of record.flatMap(({ events }) => events)) if (event.type === 'overwatchSet') event.watch.level = 9;
});

test('a game that cannot be played on says why, exports, and branches from an earlier moment', async ({
  table,
  page,
}) => {
  await table.importText(STRANDED);
  const card = page.getByRole('region', { name: 'This game cannot be played on' });
  await expect(card).toContainText('It was saved at a choice that this version of the rules does not offer.');
  await check(page, 'unplayable');
  expect(readSave(await table.exportedText()).state).toEqual(readSave(STRANDED).state);
  await table.stored();
  await page.reload();
  await card.getByRole('button', { name: 'Debrief' }).click();
  await expect(page).toHaveURL(/#\/debrief/);
  await page.goBack();
  await card.getByRole('button', { name: 'Replay' }).click();
  await expect(page.getByTestId('replay')).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await page.getByRole('button', { name: /^Play on from here/ }).click();
  await expect(page.locator('[data-testid=prompt][data-decision]')).toBeVisible();
  await expect(card).toBeHidden();
});

test('a match whose rosters are no longer legal stops at its picks, after the result of its last game', async ({
  table,
  page,
}) => {
  const card = page.getByRole('region', { name: 'This game cannot be played on' });
  for (const pick of ['team', 'swap']) {
    const save = JSON.parse(readFileSync(`${SAMPLES}decisions/${pick}.json`, 'utf8'));
    save.pack.numbers.game.teamCap = 1;
    if (save.record.at(-1).command.type === 'pickTeam') save.record.pop();
    await table.importText(JSON.stringify({ ...save, sealed: save.record.length }));
    if (pick === 'swap') await table.press('Next game');
    await expect(card).toContainText(/has no team that .* Team Cap of 1/);
    await card.getByRole('link', { name: 'Home' }).click();
    await expect(table.button('Import a game')).toBeVisible();
  }
});

test('an import names the keys that it ignored, and refuses a near miss', async ({ table, page }) => {
  const texts = [
    edited('rules', (pack) =>
      Object.assign(pack, { name: 'Noted', author: 'Ana' }).heads.forEach((head) => (head.note = '')),
    ),
    edited('rules', (pack) => (pack.loads[0].limted = 2)),
    '{\n  "format": "ironsprue/map",\n}',
  ];
  const dataTransfer = await page.evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    texts.forEach((text, index) => transfer.items.add(new File([text], `${index + 1}.json`)));
    return transfer;
  }, texts);
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
  await expect(table.button('Open the pack')).toBeVisible();
  const receipt = page.getByRole('status', { name: 'Import' });
  await expect(receipt).toContainText('Added 1 pack.');
  await expect(receipt).toContainText(/1\.json: Ignored unknown keys: heads\[0\]\.note \(and \d+ like it\), author\./);
  await expect(receipt).toContainText('At loads[0].limted: there is no such key. Did you mean "limited"?');
  await expect(receipt).toContainText('line 3, column 1: there must be no comma before }');
});
