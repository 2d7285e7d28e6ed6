import { COLUMNS } from '../src/engine/core/hex';
import { pendingDecision } from '../src/engine/ironsprue/flow/decision';
import { activeMech, frameOf } from '../src/engine/ironsprue/model/lookup';
import { logOf } from '../src/games/ironsprue/words/log';
import { eventsOf } from '../src/saves/match';
import { writeSave } from '../src/saves/save';
import { expect, test } from './support/fixtures';
import { begun, spreadOut } from './support/staging';

const said = (page, what) => page.locator(`[data-says=${what}]`);

async function keys(page, ...pressed) {
  for (const key of pressed) await page.keyboard.press(key);
}

/** Tabs to a button and presses it. The focus must be somewhere to begin with, and the button not far off. */
async function tabTo(page, name) {
  await expect(page.locator(':focus')).toHaveCount(1);
  const button = await page
    .getByRole('button', { name: new RegExp(`^${name}`) })
    .last()
    .elementHandle();
  for (let tabs = 0; !(await button.evaluate((element) => element === document.activeElement)); tabs++) {
    expect(tabs, `Tab presses to ${name}`).toBeLessThan(25);
    await keys(page, 'Tab');
  }
  await keys(page, 'Enter');
}

/** By ear: shoots the nearest enemy if it is said to be in sight, or else walks toward it, and then ends. */
async function playActivation(table, match) {
  const { page } = table;
  const { moved, taken } = frameOf(match.state, 'activation');
  if (taken.length > 0) return keys(page, 'e');
  await keys(page, 't');
  await expect(said(page, 'choice')).toContainText(/’s \w+, .*Core \d+ of \d+.* at \d+ o’clock/);
  if ((await said(page, 'choice').textContent()).includes('can be shot')) {
    await keys(page, 'Enter');
    await expect(said(page, 'choice')).toContainText(/^Fire\. .* each shot hits \S+%.*Enter confirms/);
    expect(await table.overflowing()).toEqual([]);
    return keys(page, 'Enter');
  }
  return moved ? keys(page, 'e') : keys(page, 'q', 'Enter', 'Enter');
}

test('a game is played by keyboard alone, from the secret picks to the rematch, and every result is told', async ({
  table,
  page,
}) => {
  await table.importText(writeSave(begun({ rounds: 2 }).save));
  await expect(table.button('I am Ember')).toBeVisible();
  for (const player of ['Ember', 'Cobalt'])
    for (const name of [`I am ${player}`, 'Wisp', 'Reaver', 'Anvil', 'Confirm the team']) await tabTo(page, name);
  await tabTo(page, 'To the table');
  await expect(page.getByRole('application')).toBeFocused();
  const opening = eventsOf((await table.stored()).save.record).length;
  await tabTo(page, 'Instant');
  await keys(page, 'Escape');

  let match;
  while ((match = await table.asked()).state.phase !== 'over') {
    await expect(page.getByRole('application')).toBeFocused();
    const { kind } = pendingDecision(match);
    if (kind === 'activation') await playActivation(table, match);
    else await keys(page, ...(kind === 'placement' ? ['t', 'q', 'Enter', 'Enter'] : ['Enter']));
    await table.movedOn(match);
  }

  const { state, pack, save } = match;
  const verdict = state.matchWinner === null ? 'A drawn game' : `${state.players[state.matchWinner].name} wins`;
  await expect(page.getByRole('heading', { name: verdict })).toBeFocused();
  const lines = logOf(pack, eventsOf(save.record)).flatMap(({ at, text }) => (at >= opening ? text : []));
  expect(lines.join()).toContain('fires its');
  expect(await said(page, 'results').locator('p').allTextContents()).toEqual(lines.slice(-150));
  await tabTo(page, 'Rematch');
  await expect(page.getByRole('heading', { name: 'Hand the screen to Ember' })).toBeFocused();
});

test('the cursor plans a route with a waypoint, jumps by list, and gets the focus back from every dialog', async ({
  table,
  page,
}) => {
  await expect(table.button('Quick game')).toBeVisible();
  await keys(page, 'Tab');
  await tabTo(page, 'Quick game');
  const board = page.getByRole('application');
  await expect(board).toBeFocused();
  await expect(table.button('Controls')).toBeVisible();
  await keys(page, '?');
  await expect(page.getByRole('dialog', { name: 'Controls' })).toContainText('Overwatch');
  await keys(page, 'Escape');
  await expect(board).toBeFocused();
  await keys(page, 'j');
  await tabTo(page, 'Zone B');
  await expect(said(page, 'choice')).toContainText(/^Zone B, empty/);
  await expect(page.locator('[data-region="cursorEdge"]')).toBeInViewport();
  await expect(board).toBeFocused();

  await table.open(spreadOut());
  const before = await table.asked();
  await keys(page, 'ArrowRight', 'Enter', 'ArrowDown', 'Shift+Enter');
  await expect(said(page, 'choice')).toContainText(/^Move\. 2 of \d MP/);
  await keys(page, 'Enter');
  await table.movedOn(before);
  const { hex } = activeMech(before.state);
  expect((await table.stored()).save.record.at(-1).command).toEqual({
    type: 'move',
    route: [hex + 1, hex + 1 + COLUMNS],
  });
  await table.settled();
  await keys(page, 'v');
  await expect(page.getByRole('alert')).toContainText('no Heat to vent');
});

test('a dialog whose code is still on its way keeps keys from the table', async ({ table, page }) => {
  const match = spreadOut();
  await table.open(match);
  await table.asked();
  let arrive;
  const fetched = new Promise((resolve) => (arrive = resolve));
  await page.route('**/*.js', (route) => fetched.then(() => route.continue()));
  const veil = page.locator('[data-backdrop]');
  for (const open of [() => keys(page, '?'), () => table.press('Rules'), () => keys(page, 'j')]) {
    await open();
    await expect(veil).toBeVisible();
    await keys(page, 'r', 'e', 'Escape');
    await expect(veil).toHaveCount(0);
  }
  await keys(page, '?');
  arrive();
  await expect(page.getByRole('dialog', { name: 'Controls' })).toBeVisible();
  expect((await table.stored()).state).toEqual(match.state);
});
