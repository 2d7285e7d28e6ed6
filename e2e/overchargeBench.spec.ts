import { readFileSync } from 'node:fs';
import { check } from './support/axe';
import { expect, test } from './support/fixtures';

const LINK = readFileSync(new URL('../tests/saves/overcharge/roster-link.txt', import.meta.url), 'utf8');

test('an Overcharge squad arrives by link, is refitted, and is printed', async ({ page }) => {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const verdict = page.getByRole('status', { name: 'Checks' });
  const drawn = (id) => page.getByRole('figure').locator(`[data-item="${id}"]`);
  await page.goto(`./${new URL(LINK).hash}`);
  await expect(page.getByRole('textbox', { name: "Mech's name" })).toHaveValue('Cowcatcher');

  await button('Wren Size 1').click();
  await expect(verdict).toContainText('The weapons need 6 mounts');
  await check(page, 'a draft on the Overcharge bench');
  await button('Undo').click();
  await button('Remove Racing Servos').click();
  await expect(page.getByRole('region', { name: 'Stats' })).toContainText(/Speed\d −1/);
  await button('Add a system').click();
  await page.getByRole('button', { name: /^Lift Jets/ }).click();
  await page.reload();
  await expect(drawn('lift-jets')).toHaveCount(1);
  await expect(drawn('racing-servos')).toHaveCount(0);

  await page.getByRole('tab', { name: 'Odds' }).click();
  await page.getByRole('switch', { name: 'Stunned' }).click();
  await expect(page.getByRole('region', { name: 'Rivet Gun' })).toContainText('Dodged0%');
  await page.getByRole('tab', { name: 'Record sheets' }).click();
  await expect(page.getByTestId('record-sheet')).toHaveCount(3);
  const pages = (await page.pdf({ format: 'Letter' })).toString('latin1').match(/\/Type \/Page\b/g);
  expect(pages).toHaveLength(3);
});
