import { hexAt } from '../src/engine/core/hex';
import { expect, test } from './support/fixtures';
import { facing } from './support/staging';

test('the Danger key shades the board until it is pressed again, and an inspected enemy shows its reach', async ({
  table,
  page,
}) => {
  await table.open(facing());
  await page.keyboard.press('1');
  await expect(page.getByTestId('danger').locator('path').first()).toBeVisible();
  await table.press('Brace');
  await table.settled();
  await expect(page.getByRole('button', { name: /^Danger/ })).toHaveAttribute('aria-pressed', 'true');

  await page.keyboard.press('t');
  await page.keyboard.press('i');
  await expect(page.getByTestId('next-reach').locator('[data-region=near]')).toBeVisible();
  await expect(table.panel).toContainText('Next activation');
  await expect(page.getByTestId('danger')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(page.getByTestId('danger')).toHaveCount(1);
  await page.keyboard.press('1');
  await expect(page.getByTestId('danger')).toHaveCount(0);

  await table.hover(hexAt(12, 6));
  await expect(page.getByTestId('callout').last()).toContainText('Bastion threatens it');
});
