import { hexAt } from '../src/engine/core/hex';
import { expect, test } from './support/fixtures';

/** Stands where a card takes yellow hexes to be on the board. */
const YELLOW = null;

/** What each card asks for, in its own words: a button, a hex, or in a list the panel's confirming button. */
const LESSONS = {
  'The first shot': [
    ['Lock On', ['Lock On']],
    ['End activation'],
    [hexAt(8, 3), ['Move']],
    [hexAt(12, 3), ['Fire']],
    ['End activation'],
  ],
  'Routes and height': [
    [hexAt(19, 6), /^Add waypoint/, hexAt(20, 4), ['Move']],
    ['Boost'],
    [hexAt(22, 4), ['Move']],
    [hexAt(27, 4), ['Fire']],
  ],
  Heat: [[hexAt(9, 9), ['Fire']], ['Vent'], ['End activation'], ['Watch']],
  Melee: [['Charge', ['Charge']], ['Right Arm'], [/^Parry/], [/^Grapple/], [/^Throw/, YELLOW, hexAt(15, 9), ['Throw']]],
  Reactions: [
    ['Overwatch', hexAt(30, 9), ['Overwatch']],
    ['End activation'],
    ['Prepare'],
    ['End activation'],
    [YELLOW, hexAt(28, 9), [/^Fire at that hex/]],
    [['Guard']],
  ],
  Zones: [[hexAt(14, 7), ['Move']], ['End activation'], [hexAt(18, 12), ['Move']], ['End activation']],
};

test('the tutorial is finished by doing as its cards say', async ({ table, page }) => {
  await page.getByRole('link', { name: /^Learn by playing/ }).click();
  await table.press('Instant');
  const card = page.getByRole('region', { name: 'Lesson', exact: true });
  for (const [title, steps] of Object.entries(LESSONS)) {
    await expect(card.getByRole('heading')).toHaveText(title);
    for (const clicks of steps) {
      await expect(card.locator('> button')).toHaveAttribute('aria-disabled', 'false');
      const before = await card.getAttribute('data-step');
      for (const click of clicks) {
        if (click === YELLOW) await expect(page.locator('[data-region=choices]').first()).toBeVisible();
        else if (typeof click === 'number') await table.clickHex(click);
        else if (Array.isArray(click))
          await table.panel.locator('footer').getByRole('button', { name: click[0], exact: true }).click();
        else await page.getByRole('button', { name: click, exact: true }).first().click();
      }
      await expect(card).not.toHaveAttribute('data-step', before);
    }
    if (title !== 'Zones') await table.press('Next lesson');
  }
  await expect(card).toContainText('You win 10 : 9');
  await table.press('Play a bot');
  await expect(page.getByText('Round 1 of 7')).toBeVisible();
  await page.goto('./');
  await expect(page.getByRole('link', { name: /finished the tutorial/ })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Continue' }).getByRole('listitem')).toHaveCount(1);
  await page.getByRole('link', { name: /^Take a lesson again/ }).click();
  await expect(card).toContainText('Press Lock On');
});

test('a lesson turns down a stray command, resumes where it was left, and spares the game in play', async ({
  table,
  page,
}) => {
  await table.press('Quick game');
  await table.settled();
  const { save } = await table.stored();
  await page.goto('./#/learn');
  const card = page.getByRole('region', { name: 'Lesson', exact: true });
  await table.press('Brace');
  await expect(page.getByRole('alert')).toContainText('Not in this lesson. Press Lock On');
  await table.press('Lesson 2: Routes and height');
  await table.press('Show me');
  await expect(card).toContainText('Press Boost');
  await table.press('Undo');
  await expect(card).toContainText('Go round the slag');
  await table.press('Show me');
  await page.getByRole('link', { name: 'Leave' }).click();
  await page.reload();
  await page.getByRole('link', { name: /^Resume the tutorial/ }).click();
  await expect(card).toContainText('Press Boost');
  await page.goto('./#/table');
  await expect(table.button('Game')).toBeVisible();
  expect((await table.stored()).save).toEqual(save);
});
