import { readFileSync } from 'node:fs';
import { hexAt } from '../src/engine/core/hex';
import { readSave } from '../src/games/ironsprue/files/read';
import { expect, test } from './support/fixtures';

test('a Barrage’s second volley shows its chance if the first kills the adjacent enemy', async ({ table }) => {
  const declared = JSON.parse(
    readFileSync(new URL('../tests/saves/v1-barrage/declared.json', import.meta.url), 'utf8'),
  );
  await table.open(readSave(JSON.stringify({ ...declared, record: declared.record.slice(0, 1) })));
  await table.asked();
  await table.press('Barrage');
  await table.clickHex(hexAt(9, 8));
  await table.panel.getByRole('button', { name: /^2\./ }).click();
  await table.press('at Bastion');
  await expect(table.panel).toContainText('Each shot hits (1 penalty die)68%');
  await expect(table.panel).toContainText('…if Wisp falls first85%');
  expect(await table.overflowing()).toEqual([]);
});
