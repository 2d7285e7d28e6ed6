import { hexAt } from '../src/engine/core/hex';
import { pendingDecision } from '../src/engine/ironsprue/flow/decision';
import { actionOptions } from '../src/engine/ironsprue/flow/options';
import { activeMech, frameOf, mechOf } from '../src/engine/ironsprue/model/lookup';
import { writeSave } from '../src/saves/save';
import { begun as series, playedOn } from '../tests/games/ironsprue/replay/played';
import { expect, test } from './support/fixtures';
import { begun, give, seeking, spreadOut } from './support/staging';

test.use({
  hasTouch: true,
  isMobile: true,
  viewport: { width: 768, height: 1024 },
});

const tap = (table, name) => table.button(name).first().tap();

/** Puts fingers down, moves them through each further list of points, and lifts them after `held`. */
async function gesture(page, [first, ...moves], held?) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send('touchStart', first);
  for (const points of moves) await send('touchMove', points);
  await held?.();
  await send('touchEnd', []);
}

async function tapHex(table, hex) {
  const { x, y } = await table.pointOf(hex);
  await table.page.touchscreen.tap(x, y);
}

/** The first tap must decide nothing, and the second must. */
async function tapTwice(table, match, hex, preview) {
  await tapHex(table, hex);
  await expect(table.panel).toContainText(preview);
  await expect(table.page.locator('main[data-decisions]')).toHaveAttribute(
    'data-decisions',
    String(match.state.decisions),
  );
  await tapHex(table, hex);
}

function playActivation(table, match) {
  const { moved, taken } = frameOf(match.state, 'activation');
  const { hex } = activeMech(match.state);
  const [shot] = actionOptions(match, 'fire');
  if (!moved) return tapTwice(table, match, hex + 1, /1 of \d MP/);
  if (shot && taken.length === 0) return tapTwice(table, match, mechOf(match.state, shot.target).hex, 'on average');
  return tap(table, 'End activation');
}

test('a game is played on a tablet by touch alone: a tap previews, and a second confirms', async ({ table, page }) => {
  await table.importText(writeSave(begun({ rounds: 1 }).save));
  for (const player of ['Ember', 'Cobalt']) {
    await tap(table, `I am ${player}`);
    for (const name of ['Wisp', 'Reaver', 'Anvil'])
      await page.getByTestId('roster').getByRole('button', { name, exact: true }).tap();
    await tap(table, 'Confirm the team');
  }
  await tap(table, 'To the table');
  await tap(table, 'Instant');
  await page.getByRole('button', { name: 'Whole board' }).tap();

  let match;
  let placed = 0;
  while ((match = await table.asked()).state.phase !== 'over') {
    const { kind, side } = pendingDecision(match);
    if (kind === 'activation') await playActivation(table, match);
    else if (kind === 'placement')
      await tapTwice(table, match, hexAt(10 + 2 * placed++, match.state.topSide === side ? 8 : 12), 'Place');
    else await table.panel.getByTestId('main-button').tap();
    await table.movedOn(match);
  }
  await expect(page.getByRole('region', { name: 'Result' })).toBeVisible();
  expect(match.save.record.map(({ command }) => command.type)).toEqual(expect.arrayContaining(['move', 'fire']));
  expect(await table.overflowing()).toEqual([]);
});

test('on a phone, fingers pan and zoom, and reach all that a hover would show', async ({ table, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const match = spreadOut();
  await table.open(match);
  const sheet = () => page.getByTestId('board-sheet').boundingBox();
  const spread = (half) => [-half, half].map((by) => ({ x: 195 + by, y: 300 }));
  const before = await sheet();
  await gesture(page, [spread(40), spread(60), spread(80)]);
  await expect.poll(async () => (await sheet()).width / before.width).toBeCloseTo(2, 1);
  const zoomed = await sheet();
  await gesture(
    page,
    [200, 170, 140].map((x) => [{ x, y: 300 }]),
  );
  await expect.poll(async () => (await sheet()).x - zoomed.x).toBeCloseTo(-60, 0);

  const { x, y } = await table.button('Brace').boundingBox();
  await gesture(page, [[{ x: x + 20, y: y + 15 }]], () => expect(page.getByRole('tooltip')).toContainText('Armor'));
  await expect(table.button('Brace').first()).toHaveAttribute('aria-pressed', 'false');
  await table.button('Vent').tap({ force: true });
  await expect(page.getByRole('alert')).toContainText('no Heat to vent');

  await tap(table, 'Brace');
  await expect(table.prompt).toContainText('Brace: confirm');
  expect((await table.asked()).state).toEqual(match.state);
  const chip = await page.locator('[aria-label="Activation order"] button').first().boundingBox();
  await gesture(page, [[{ x: chip.x + 20, y: chip.y + 15 }]], () =>
    expect(page.getByRole('tooltip')).toHaveText('Inspect'),
  );
  await tap(table, 'Brace');
  await expect(table.log).toContainText('Braces');
});

test('a phone shows an Aimed Shot’s chance, six parts and dice, and a tablet cuts no line of them', async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const match = seeking((seed) => {
    const before = spreadOut({ seed });
    const shots = actionOptions(before, 'aimedShot').map((shot) => give(before, shot));
    const damaging = ({ save }) => save.record.at(-1).events.some(({ type }) => type === 'damageRolled');
    return shots.length > 0 && shots.every(damaging) && before;
  });
  await table.open(match);
  await tap(table, 'Aimed Shot');
  const footer = await table.panel.locator('footer').boundingBox();
  for (const piece of [page.getByTestId('chance').first(), page.getByTestId('silhouette')]) {
    const { y, height } = await piece.boundingBox();
    expect(y + height).toBeLessThanOrEqual(footer.y);
  }
  await table.asked();
  // A locator's tap would scroll the page first, which a finger does not.
  const confirm = await table.panel.getByTestId('main-button').boundingBox();
  await page.touchscreen.tap(confirm.x + confirm.width / 2, confirm.y + confirm.height / 2);
  await expect(table.tray).toContainText('vs Armor');
  await table.asked();
  const [stage, blow, buttons] = await Promise.all(
    ['[data-testid=stage]', '[data-testid=tray-blow]', '[aria-label=Details] > footer'].map((piece) =>
      page.locator(piece).first().boundingBox(),
    ),
  );
  expect(blow.y).toBeGreaterThanOrEqual(stage.y + stage.height);
  expect(blow.y + blow.height).toBeLessThanOrEqual(buttons.y);
  await page.setViewportSize({ width: 1024, height: 768 });
  const lines = page.getByTestId('tray-words').locator('.clip');
  expect(await lines.evaluateAll((all) => all.filter((line) => line.scrollWidth > line.clientWidth).length)).toBe(0);
});

test('a phone shows the whole of the game’s number, and the Heat gauge with its figure', async ({ table, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  let match = series('phone', 3);
  while (pendingDecision(match).kind !== 'activation') match = playedOn(match, 'brawl', match.state.decisions + 1);
  await table.open(match);
  const game = page.getByTestId('round').locator('small');
  await expect(game).toHaveText('game 1 of 3 (0–0)', { useInnerText: true });
  expect(await game.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
  const [move, heat, gauge] = await Promise.all(
    ['p:first-child', 'p:last-child', '[data-testid=heat-gauge]'].map((piece) =>
      page.locator(`[data-testid=budget] ${piece}`).boundingBox(),
    ),
  );
  expect([heat.y, gauge.x]).toEqual([move.y, heat.x]);
});
