import { squareAt } from '../src/engine/core/square';
import { expect } from './support/fixtures';
import { test } from './support/tandem';

const CONFIRM = null;

/** What each card asks for: a button, a square, a character's speed, or what a function does. */
const LESSONS = {
  Declaring: [
    [['Mara', 'Swift'], ['Odell', 'Slow'], CONFIRM],
    ['Take Cover', CONFIRM],
    ['End turn'],
    ['Watch'],
    [squareAt(8, 3), CONFIRM],
    ['Watch'],
  ],
  'Moving and Heat': [
    [squareAt(7, 3), previewsTheRoute, CONFIRM],
    [squareAt(8, 3), CONFIRM],
    [squareAt(8, 3), CONFIRM],
  ],
  Orders: [
    [squareAt(7, 4), CONFIRM],
    ['Airstrike', squareAt(9, 4), dragsItClear, CONFIRM],
    [['Odell', 'Swift'], CONFIRM],
    ['Movable Cover', squareAt(5, 3), swingsTheLine, CONFIRM],
    ['Grapple', CONFIRM],
    ['End turn'],
  ],
};

async function drag(tandem, from, to) {
  await tandem.hover(from);
  await tandem.page.mouse.down();
  const { x, y } = await tandem.pointOf(to);
  await tandem.page.mouse.move(x, y, { steps: 2 });
  await tandem.page.mouse.up();
}

async function previewsTheRoute(tandem) {
  await expect(tandem.page.locator('[data-tag]')).toContainText([
    '7 of 7 MoveCharge +3',
    'Overwatch',
    '65% Direct Hit',
  ]);
  await tandem.setSwitch('Pay 1 Heat', true);
}

async function dragsItClear(tandem) {
  const tags = tandem.page.locator('[data-tag]');
  await expect(tags).toContainText(['Cheetah (your own)', 'Bear', 'lands next round']);
  await drag(tandem, squareAt(9, 6), squareAt(11, 6));
  await expect(tags).toHaveText([/^Bear/, /^Airstrike/]);
}

async function swingsTheLine(tandem) {
  const shape = tandem.page.getByTestId('shape');
  await tandem.inPanel('Left').click();
  await drag(tandem, squareAt(3, 3), squareAt(5, 6));
  await expect(shape).toHaveAttribute('data-heading', 'south');
  await expect(shape).toHaveAttribute('data-square', String(squareAt(5, 3)));
}

test('Tandem’s lessons are finished by doing as their cards say', async ({ tandem, page }) => {
  await page.goto('./#/tandem/learn');
  await page.evaluate(() => localStorage.setItem('ironsprue/pace', 'instant'));
  await page.reload();
  const card = page.getByRole('region', { name: 'Lesson', exact: true });
  for (const [title, steps] of Object.entries<any[][]>(LESSONS)) {
    await expect(card.getByRole('heading')).toHaveText(title);
    for (const clicks of steps) {
      await expect(card.locator('> button')).toHaveAttribute('aria-disabled', 'false');
      const before = await card.getAttribute('data-step');
      for (const click of clicks) {
        if (click === CONFIRM) await tandem.main.click();
        else if (typeof click === 'function') await click(tandem);
        else if (typeof click === 'number') await tandem.clickSquare(click);
        else if (typeof click === 'string') await tandem.press(click);
        else await tandem.declare(click[0], click[1]);
      }
      await expect(card).not.toHaveAttribute('data-step', before);
    }
    if (title !== 'Orders') await tandem.press('Next lesson');
  }
  await expect(card).toContainText('you win 3 : 2');
  await tandem.press('Play a bot');
  await expect(page.getByText('Round 1 of 6')).toBeVisible();
});
