import { expect, test } from './support/fixtures';

test('a Quick game tells its plans, gives a hint, and is refitted for a rematch at round 1', async ({
  table,
  page,
}) => {
  await table.press('Quick game');
  const { pack, state } = await table.asked();
  const advice = page.getByTestId('advice');
  for (const { roster } of state.players)
    await expect(advice).toContainText(pack.rosters.find(({ mechs }) => mechs[0].name === roster[0].name).plan);
  await page.keyboard.press('1');
  await expect(advice).toBeEmpty();
  await page.keyboard.press('1');
  await table.press('Hide the plans');
  await expect(advice).toBeEmpty();
  await page.keyboard.press('2');
  await expect(advice).toContainText('Ace would have');
  await table.press('Leave it');
  await expect(table.log).toContainText('Hint: Ace would have');
  await table.press('Game');
  await page.getByText('Concede…').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Concede/ })
    .first()
    .click();
  await table.press('Debrief');
  await expect(page.getByRole('region', { name: 'Hints' })).toContainText('asked for 1 hint');
  await page.getByRole('link', { name: 'Back to the table' }).click();

  await table.press('Refit then rematch');
  await page.getByRole('menuitem', { name: 'Cobalt’s roster' }).click();
  await expect(page.getByRole('region', { name: 'Refit' })).toContainText('Cobalt’s refit');
  await page.reload();
  await table.press('Rematch');
  await expect(page.getByText('Round 1 of 7')).toBeVisible();
  expect((await table.stored()).state.players).toEqual(state.players);
});

test('a draft against a bot, by the first release’s pack, outlasts a reload and begins a match', async ({
  table,
  page,
}) => {
  await page.getByRole('link', { name: 'New match' }).click();
  await table.press('Pack: Standard');
  await page.getByRole('menuitem', { name: /^First release/ }).click();
  await expect(table.button('Pack: First release')).toBeVisible();
  await page.getByRole('group', { name: 'Seat 2' }).getByRole('button', { name: 'Veteran' }).click();
  await table.press('Quick draft');
  await table.press('Begin the draft');
  const own = page.getByTestId('picks').locator('p').first();
  for (let picks = 1; picks <= 4; picks++) {
    await page.getByRole('list', { name: 'Pool' }).locator('[aria-disabled=false]').first().click();
    await page.getByRole('button', { name: /^Take / }).click();
    if (picks === 2) await page.reload();
    await expect(own).toContainText(`${picks} of 4`);
  }
  const drafted = await own.innerText();
  await table.press('Begin the match');
  const first = await page.getByTestId('roster').getByRole('button').first().getAttribute('aria-label');
  expect(drafted).toContain(first);
});

test('a ready-made roster is renamed and given another plan in the Workshop, and New match offers it', async ({
  table,
  page,
}) => {
  await page.goto('./#/workshop');
  await page.getByRole('tab', { name: 'Rosters' }).click();
  await page
    .getByRole('textbox', { name: /: How it wins$/ })
    .first()
    .fill('By luck.');
  await page
    .getByRole('textbox', { name: /: Name$/ })
    .first()
    .fill('Long Shot');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('complementary', { name: 'This pack' })).toContainText(
    'Long Shot: how it wins rewritten',
  );
  await page.goto('./#/new');
  await page.setViewportSize({ width: 390, height: 844 });
  await table.press('Roster 1: The four kits');
  await expect(page.getByRole('menu')).toBeInViewport({ ratio: 1 });
  await page.getByRole('menuitem', { name: /^Long Shot.*By luck/ }).click();
  await expect(table.button('Roster 1: Long Shot')).toBeVisible();
  await page.goto('./#/lab');
  await page.getByRole('tab', { name: 'Tournament' }).click();
  await expect(page.getByRole('checkbox', { name: /^Long Shot/ })).toHaveAccessibleDescription('By luck.');
});
