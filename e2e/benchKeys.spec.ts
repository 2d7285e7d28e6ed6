import { expect, test } from './support/fixtures';

async function keys(page, ...pressed) {
  for (const key of pressed) await page.keyboard.press(key);
}

test('the test drive plans a route with a waypoint, and moves its start, by keyboard', async ({ table, page }) => {
  await page.goto('./#/bench');
  await page.getByRole('tab', { name: 'Test drive' }).click();
  await table.press('Flat');
  const board = page.getByRole('application');
  await board.focus();
  await keys(page, 'Shift+Tab', 'Tab');
  await expect(board).toBeFocused();
  await keys(page, 'ArrowRight', 'Enter', 'ArrowLeft', 'ArrowLeft', 'Shift+Enter');
  await expect(page.getByTestId('test-drive').locator('[aria-live]')).toContainText(/of \d+ MP/);
  await table.button('Remove waypoint 1').press('Enter');
  await expect(board).toBeFocused();
  await expect(page.getByRole('table', { name: 'Steps' }).locator('tbody tr')).toHaveCount(1);
  await keys(page, 'Escape', 'ArrowRight', 'Enter');
  await expect(table.button('Move the start')).toHaveAttribute('aria-pressed', 'true');
  await keys(page, 'ArrowRight', 'Enter');
  await expect(table.button('Move the start')).toHaveAttribute('aria-pressed', 'false');
});

test('a mech is built from nothing by Enter, with the focus always on a part', async ({ table, page }) => {
  await page.goto('./#/bench');
  await table.press('Start or copy');
  await page.getByRole('menuitem', { name: 'Start from nothing' }).click();
  await page.getByRole('button', { name: /^Chassis/ }).click();
  const first = page.locator('[aria-label^="Parts for"] tbody button').first();
  const heading = page.locator('[aria-label^="Parts for"] h2');
  await first.focus();
  for (let slots = 0; slots < 4; slots++) {
    const slot = await heading.textContent();
    await keys(page, 'Enter');
    await expect(heading).not.toHaveText(slot);
    await expect(first).toBeFocused();
  }
  await page.getByRole('button', { name: /^Chassis/ }).click();
  const second = page.locator('[aria-label^="Parts for"] tbody button').nth(1);
  await second.press('Enter');
  await expect(second).toHaveAttribute('aria-pressed', 'true');
  await expect(second).toBeFocused();
});
