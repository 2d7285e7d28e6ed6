import { standardPack } from '../src/games/overcharge/files/standardPack';
import { sideName } from '../src/games/overcharge/words/names';
import { AGAINST_A_BOT } from '../src/store/match/seats';
import { playedUntil, readyDuel } from '../tests/support/overchargeMatches';
import { check } from './support/axe';
import { expect } from './support/fixtures';
import { test } from './support/overcharge';

test.beforeEach(({ overcharge }) => overcharge.hurry());

test('a short duel against the bot is played to its result through the screen', async ({ overcharge }) => {
  const { numbers } = standardPack;
  const pack = { ...standardPack, numbers: { ...numbers, duel: { ...numbers.duel, rounds: 2 } } };
  await overcharge.open(readyDuel({ pack, seats: AGAINST_A_BOT }));
  await overcharge.playBattle();
  const { state, save } = await overcharge.stored();
  const { winner } = state.result;
  await expect(overcharge.result).toContainText(
    winner === null ? 'A drawn duel' : `${sideName(state, winner)} wins the duel`,
  );
  const fights = save.record.filter(({ command }) => command.type === 'fight');
  expect(fights.length).toBeGreaterThan(0);
  expect(fights.filter(({ odds }) => !odds)).toEqual([]);
});

test('a Fight is planned, read and taken by keyboard', async ({ overcharge, page }) => {
  await overcharge.open(playedUntil(readyDuel(), ({ type }) => type === 'fight'));
  await overcharge.asked();
  await page.keyboard.press('f');
  await expect(overcharge.panel.getByRole('region', { name: 'Planned action' })).toContainText('Trauma');
  await expect(page.getByTestId('budget')).toContainText(/AP \d → \d/);
  await expect(page.locator('[data-says=choice]')).toContainText('Enter confirms');
  await check(page, 'a planned Fight');
  await page.keyboard.press('Enter');
  await expect
    .poll(async () =>
      (await overcharge.stored()).save.record.some(({ command, odds }) => command.type === 'fight' && odds),
    )
    .toBe(true);
});
