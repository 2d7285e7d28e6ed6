import { expect, test } from './support/fixtures';

const RING = 'ring';
const CONFIRM = 'confirm';

/** What each card asks for, by lesson. A pattern is a tag that the board must show by then. */
const LESSONS = [
  [
    [RING, /1 AP · 2 Speed/, CONFIRM],
    [RING, /1–6 damage/, CONFIRM],
    [RING, /0 AP · 3 Speed/, CONFIRM],
    ['End turn'],
    ['Watch'],
    [RING, /May Fight/, CONFIRM],
    [RING, CONFIRM],
  ],
  [
    ['Overcharge', CONFIRM],
    [RING, CONFIRM],
    [RING, /Falls 3: 3 damage/, CONFIRM],
    ['End turn'],
    ['Watch'],
    [/Meltdown/, 'Cool', CONFIRM],
  ],
  [
    ['Dismount', RING, CONFIRM],
    [RING, CONFIRM],
    [RING, CONFIRM],
    [RING, CONFIRM],
    ['End turn'],
    ['Watch'],
    [RING, CONFIRM],
    [RING, /17% wins/, CONFIRM],
  ],
];

test('Overcharge’s lessons can be read on the board, and finished as their cards say', async ({ table, page }) => {
  await page.addInitScript(() => localStorage.setItem('ironsprue/pace', 'instant'));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./#/overcharge/learn');
  const card = page.getByRole('region', { name: 'Lesson', exact: true });
  for (const steps of LESSONS) {
    if (steps !== LESSONS[0]) await table.press('Next lesson');
    for (const step of steps) {
      await expect(card.locator('> button')).toHaveAttribute('aria-disabled', 'false');
      const before = await card.getAttribute('data-step');
      for (const each of step) {
        if (each instanceof RegExp) await expect(page.locator('[data-tag]').filter({ hasText: each })).toBeVisible();
        else if (each === RING) await page.locator('[data-ring] circle').last().click({ force: true });
        else if (each === CONFIRM) await page.getByTestId('main-button').click();
        else await table.press(each);
      }
      await expect(card).not.toHaveAttribute('data-step', before);
    }
  }
  await expect(card).toContainText('so you win');
});
