import { hexAt, rowOf } from '../src/engine/core/hex';
import { logOf } from '../src/games/ironsprue/words/log';
import { eventsOf } from '../src/saves/match';
import { standardPack } from '../src/games/ironsprue/files/standardPack';
import { expect, test } from './support/fixtures';
import { pickTeam } from './support/player';

test('New match goes through names, map, options, picks, roll-off and deployment', async ({ table, page }) => {
  await page.getByRole('link', { name: 'New match' }).click();
  await page.getByLabel('Player 1').fill('<b>Zoë</b>');
  await page.getByLabel('Player 2').fill('東');
  await table.press('Foundry');
  await table.press('Alternating');
  await table.press('Begin the match');
  await pickTeam(table, '<b>Zoë</b>', ['Wisp', 'Reaver', 'Anvil']);
  await pickTeam(table, '東', ['Reaver', 'Anvil', 'Bastion']);
  await expect(page.getByText(/picks an end/)).toBeVisible();
  await table.press('To the table');
  await table.press('Top end');
  await table.press('Take the top end');

  await table.clickHex(hexAt(16, 10));
  await expect(page.getByRole('alert')).toContainText('bottom deployment rows');
  for (let placed = 0; placed < 6; placed++) {
    await table.clickHex(hexAt(14 + placed, placed % 2 === 0 ? 19 : 0));
    await page.getByRole('button', { name: /^Place / }).click();
  }
  await expect(table.prompt).toContainText('Pick the mech to activate');
  await expect(table.log).toContainText('<b>Zoë</b> fields Wisp, Reaver and Anvil');
  const { state, pack } = await table.stored();
  expect([state.map, pack.options.activationOrder]).toEqual(['foundry', 'alternating']);
  expect(state.order.map((id) => rowOf(state.mechs[id].hex))).toEqual([19, 0, 19, 0, 19, 0]);
  await page.getByRole('button', { name: /^Activate / }).click();
  await expect(table.button('End activation')).toBeVisible();
});

test('two different secret picks leave an identical page, log and URL', async ({ table, page }) => {
  const afterPicking = async (mechs) => {
    await page.goto('./#/new');
    await page.reload();
    await table.press('Quarry');
    await table.press('Begin the match');
    await pickTeam(table, 'Ember', mechs);
    // React's generated IDs count renders, and those vary with how fast each screen loads.
    const seen = async () => [
      (await page.locator('body').innerHTML()).replace(/_r_[0-9a-z]+_/g, 'id'),
      page.url(),
      await page.title(),
    ];
    await expect(page.getByText('Hand the screen to Cobalt')).toBeVisible();
    const handOver = await seen();
    await table.stored(2);
    await page.reload();
    await table.press('I am Cobalt');
    await page.mouse.move(0, 0);
    const picking = await seen();
    const log = logOf(standardPack, eventsOf((await table.stored(2)).save.record));
    return [handOver, picking, log];
  };
  expect(await afterPicking(['Wisp', 'Reaver', 'Anvil'])).toEqual(await afterPicking(['Bastion', 'Anvil', 'Wisp']));
});
