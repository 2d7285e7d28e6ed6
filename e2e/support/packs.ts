import { samplePack } from '../../tests/support/samplePack';
import type { Table } from './table';

/** Imports and chooses a pack whose numbers no balancing will move. It leaves the workshop open. */
export async function chooseSamplePack(table: Table) {
  const { page } = table;
  await page.goto('./#/workshop');
  await table.press('Packs');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('menuitem', { name: 'Import a pack' }).click(),
  ]);
  const buffer = Buffer.from(JSON.stringify({ ...samplePack, id: 'sample', name: 'Sample' }));
  await chooser.setFiles({ name: 'sample.json', mimeType: 'application/json', buffer });
  await table.press('Open the pack');
}

/** Drops a file of this text on the page. */
export async function dropText(page, text) {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'pack.json'));
    return transfer;
  }, text);
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
}
