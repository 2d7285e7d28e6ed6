import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { xlsx } from '../tests/saves/sheets/xlsx';
import { test } from './support/host';

test.use({ serviceWorkers: 'allow' });

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const verdict = (page) => page.getByRole('region', { name: 'What the sheets change' });

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.locator('#root').dispatchEvent('drop', { dataTransfer });
}

test('with no network a workbook goes out, and is taken back from another screen', async ({ page, context, host }) => {
  await page.goto(host.site);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  host.stop();
  await context.setOffline(true);

  await page.goto(`${host.site}#/workshop`);
  await page.getByRole('tab', { name: 'Spreadsheets' }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download workbook (.xlsx)')]);
  expect(download.suggestedFilename()).toMatch(/\.xlsx$/);

  await page.goto(`${host.site}#/`);
  await expect(page.getByRole('button', { name: 'Quick game' })).toBeVisible();
  await drop(page, 'book.xlsx', readFileSync(await download.path()));
  await expect(verdict(page)).toContainText('No changes');
  await expect(verdict(page).getByRole('listitem')).toHaveCount(8);
});

test('the last import is shown only while the open pack is what came of it', async ({ page }) => {
  await page.goto('./#/workshop');
  await page.getByRole('tab', { name: 'Spreadsheets' }).click();
  await expect(verdict(page)).toContainText('Nothing waiting');
  await drop(
    page,
    'book.xlsx',
    xlsx({
      Guns: [
        ['ID', 'Name'],
        ['rifle', 'Винтовка'],
      ],
    }),
  );
  await press(page, 'Apply 1 change');
  await expect(verdict(page)).toContainText(/Last import.*Rifle → Винтовка/);
  await press(page, 'Undo');
  await expect(verdict(page)).toContainText('Nothing waiting');
  await press(page, 'Redo');
  await expect(verdict(page)).toContainText('Last import');
  await press(page, 'Packs');
  await page.getByRole('menuitem', { name: /^Standard/ }).click();
  await expect(verdict(page)).toContainText('Nothing waiting');
});

test('pasted cells are still waiting after a reload', async ({ page }) => {
  await page.goto('./#/workshop');
  await page.getByRole('tab', { name: 'Spreadsheets' }).click();
  await page.getByLabel('Pasted cells').fill('ID\tName\nrifle\tCarbine');
  await page.reload();
  await expect(verdict(page)).toContainText('Rifle → Carbine');
});
