import { pendingDecision } from '../src/engine/ironsprue/flow/decision';
import { readSave } from '../src/games/ironsprue/files/read';
import { expect, test } from './support/fixtures';

const BOT_WORKER = /bot\.worker/;

async function seat(page, side, sitter) {
  await page
    .getByRole('group', { name: `Seat ${side}` })
    .getByRole('button', { name: sitter })
    .click();
}

test.beforeEach(({ context }) => context.addInitScript(() => localStorage.setItem('ironsprue/pace', 'instant')));

test('a bot that fails is asked again, offers the person nothing, and plays on after a reload', async ({
  table,
  page,
}) => {
  const breakBot = () =>
    page.route(BOT_WORKER, (route) => route.fulfill({ contentType: 'text/javascript', body: 'throw "broken"' }));
  await breakBot();
  await table.press('Play a bot');
  const stopped = page.getByRole('alert').filter({ hasText: 'The bot has stopped' });
  const end = page.getByRole('button', { name: /^(End activation|Pass|Hold fire)$/ });
  for (;;) {
    await expect(stopped.or(end)).toBeVisible();
    if (await stopped.isVisible()) break;
    const before = await page.locator('main[data-decisions]').getAttribute('data-decisions');
    await end.click();
    if (await table.button('End without acting').isVisible()) await table.press('End without acting');
    await expect(page.locator('main[data-decisions]')).not.toHaveAttribute('data-decisions', before);
  }
  await expect(table.button('Boost')).toHaveAttribute('aria-disabled', 'true');
  const waiting = await table.stored();
  expect(waiting.save.seats).toEqual([{ kind: 'person' }, { kind: 'bot', bot: 'veteran' }]);

  await page.unroute(BOT_WORKER);
  await table.press('Try again');
  await expect(table.prompt).toContainText('Ember');
  await expect(table.button('Undo')).toHaveAttribute('aria-disabled', 'true');
  const played = await table.stored();
  expect(pendingDecision(played).side).toBe(0);

  await breakBot();
  await page.reload();
  await table.settled();
  await table.open(waiting);
  await expect(stopped).toBeVisible();
  await table.stored();
  await page.unroute(BOT_WORKER);
  await page.reload();
  await expect(table.prompt).toContainText('Ember');
  expect((await table.stored()).save.record).toEqual(played.save.record);
});

test('against a bot there is no hand-over, and its pick and its swap stay secret', async ({ table, page }) => {
  await page.getByRole('link', { name: 'New match' }).click();
  await seat(page, 1, 'Random');
  await table.press('Best of three');
  await table.press('Begin the match');
  for (const name of ['Wisp', 'Reaver', 'Anvil'])
    await page.getByTestId('roster').getByRole('button', { name, exact: true }).click();
  await table.press('Confirm the team');
  await table.press('To the table');
  await table.press('Game');
  await page.getByText('Concede…').click();
  await expect(page.getByRole('dialog').getByRole('group')).toHaveCount(1);
  await table.press('Concede the game');
  await table.press('Next game');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Cobalt');
  await table.press('Stand pat');
  await expect(page.getByRole('heading', { name: 'The teams' })).toBeVisible();
});

test('two bots can be paused, keep their seed, and sit down again for a rematch', async ({ table, page }) => {
  await page.getByRole('link', { name: 'New match' }).click();
  for (const side of [1, 2]) await seat(page, side, 'Random');
  await page.getByLabel('Seed').fill('fixed');
  await table.press('Begin the match');
  await table.press('To the table');
  await page.keyboard.press('k');
  await expect(table.prompt).toContainText('The bot is paused');
  await table.press('Resume');
  await table.press('Rematch');
  await expect(page.getByRole('heading', { name: 'The teams' })).toBeVisible();
  const { save } = readSave(await table.exportedText());
  expect(save.seats.map(({ kind }) => kind)).toEqual(['bot', 'bot']);
  expect(save.seed).not.toBe('fixed');
});
