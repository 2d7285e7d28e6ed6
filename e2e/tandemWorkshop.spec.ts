import { readFileSync } from 'node:fs';
import { squareNamed } from '../src/engine/core/squareName';
import { squareCentre } from '../src/ui/board/squareGeometry';
import { expect, test } from './support/fixtures';
import { dropText } from './support/packs';

const PACK = readFileSync(new URL('../tests/saves/tandem/rules.json', import.meta.url), 'utf8');

const tab = (page, name) => page.getByRole('tab', { name }).click();
const region = (page, name) => page.getByRole('region', { name, exact: true });
const receipt = (page) => page.getByRole('status', { name: 'Import' });

async function clickSquare(page, name) {
  const sheet = page.getByTestId('board-sheet');
  // A trial click waits until the board has come to rest.
  await sheet.click({ trial: true });
  const scale = await sheet.evaluate((node) => node.getBoundingClientRect().width / node.offsetWidth);
  const [box, { x, y }] = [await sheet.boundingBox(), squareCentre(squareNamed(name))];
  await page.mouse.click(box.x + x * scale, box.y + y * scale);
}

test('a bad Tandem pack changes nothing, and a good one opens from Ironsprue’s Home to be edited and played', async ({
  table,
  page,
}) => {
  await expect(page.locator('main h1').first()).toBeAttached();
  await dropText(page, PACK.replace('"damage": "1d4"', '"damage": "lots"'));
  await expect(receipt(page)).toContainText(/Nothing was added.*At weapons\[0\]\.damage: must be dice/s);
  await table.press('OK');
  await dropText(page, PACK);
  await expect(receipt(page)).toContainText('Added 1 pack.');
  await table.press('Open the pack');
  await expect(page).toHaveURL(/#\/tandem\/workshop/);
  await expect(page.getByRole('textbox', { name: 'Pack name' })).toHaveValue('Frozen rules');

  await table.press('More of Plasma Cannon');
  await page.getByRole('textbox', { name: 'Plasma Cannon: Damage' }).fill('3d8+2');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('table', { name: 'Odds of Plasma Cannon' })).toContainText('→ 10.1');

  await tab(page, 'Missions');
  await table.press('Add a unit');
  await page.getByRole('menuitem', { name: 'Lancer' }).click();
  await clickSquare(page, 'L3');
  await expect(region(page, 'Forces').getByRole('button', { name: 'Lancer L3' })).toBeVisible();

  await page.reload();
  await tab(page, 'Maps');
  await table.press('Open a map');
  await page.getByRole('menuitem', { name: 'Ford Road' }).click();
  await clickSquare(page, 'L3');
  await expect(region(page, 'Checks')).toContainText('Lancer at L3 is in a wall');
  await table.press('Undo');
  await expect(region(page, 'Checks')).toContainText('Ready to play');

  await table.press('New map');
  await page.getByRole('textbox', { name: 'Map name' }).fill('Moat');
  await table.press('Play this map');
  await expect(page.getByRole('application', { name: 'The board: Moat' })).toBeVisible();
  await expect(page).toHaveURL(/#\/table/);
});
