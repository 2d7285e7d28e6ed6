import { hexAt } from '../src/engine/core/hex';
import { readSave } from '../src/games/ironsprue/files/read';
import { writeSave } from '../src/saves/save';
import { expect, test } from './support/fixtures';
import { ANVIL, BASTION, give, REAVER, spreadOut, staged, turnOf, WISP } from './support/staging';

const [EMBER_REAVER, COBALT_BASTION] = [1, 5];

/** Ember's Reaver to act, with Cobalt's Bastion six hexes south of it. */
const facing = (terrain = []) =>
  turnOf(
    staged({
      teams: [
        [WISP, REAVER, ANVIL],
        [REAVER, ANVIL, BASTION],
      ],
      places: [
        [2, 0],
        [16, 6],
        [29, 0],
        [2, 19],
        [29, 19],
        [16, 12],
      ],
      terrain,
    }),
    EMBER_REAVER,
  );

test('Move, Fire and end take four clicks, and the dice land one by one', async ({ table }) => {
  await table.page.emulateMedia({ reducedMotion: 'no-preference' });
  await table.open(facing());
  await table.clickHex(hexAt(16, 8));
  await table.clickHex(hexAt(16, 12));
  await expect(table.panel).toContainText('Each shot hits');
  await expect(table.panel).toContainText('no Stress');
  await expect(table.panel).toContainText(/\d on average/);
  await table.press('Move and Fire');
  await expect(table.button('Skip ahead')).toBeVisible();
  await table.press('End activation');
  await table.settled();
  const { save } = await table.stored();
  expect(save.record.slice(-3).map(({ command }) => command.type)).toEqual(['move', 'fire', 'endActivation']);
  expect(save.record.at(-2).odds).toEqual([expect.objectContaining({ mech: COBALT_BASTION, exact: true })]);
  const hitDice = save.record.at(-2).events.filter(({ type }) => type === 'hitRolled');
  await expect(table.tray.getByTestId('tray-blow').locator('> :first-child')).toHaveText(
    hitDice.map(({ die }) => String(die)),
  );
});

test('a route is previewed with its costs and waypoints, walked as shown, and undone', async ({ table, page }) => {
  await table.open(facing([[17, 6, 's']]));
  await table.hover(hexAt(17, 6));
  await expect(page.getByTestId('callout')).toContainText([
    '2 of 5 MP',
    /Slag on the way does 2 damage.*Can shoot Bastion.*Bastion threatens it: Cannon and Mortar from where it stands/,
  ]);
  await table.hover(hexAt(9, 6));
  await expect(page.getByTestId('callout')).toContainText(['7 of 10 MP, with a Boost']);

  await table.clickHex(hexAt(15, 6));
  await table.press('Add waypoint');
  await table.clickHex(hexAt(17, 6));
  await expect(table.panel).toContainText('4 of 5 MP');
  await table.clickHex(hexAt(15, 6));
  await expect(table.panel).toContainText('2 of 5 MP');
  await table.press('Move');
  await expect(table.log).toContainText("Slag burns the Legs of Ember's Reaver for 2.");
  await table.press('Undo');
  await expect(table.log).not.toContainText('Slag');
  expect((await table.stored()).state).toEqual(facing([[17, 6, 's']]).state);
});

test('a blocked shot shows what blocks it, and a disabled action says why', async ({ table, page }) => {
  await table.open(
    facing([
      [15, 9, 'H'],
      [16, 9, 'H'],
    ]),
  );
  await table.hover(hexAt(16, 12));
  await expect(page.getByTestId('callout').locator('b.bad')).toHaveText(
    'A high wall blocks the line of sight to Bastion.',
  );
  await table.clickHex(hexAt(16, 12));
  await expect(table.panel).toContainText('A high wall blocks the line of sight to Bastion.');
  await expect(page.locator('[data-region=blocker]')).toBeVisible();
  await table.button('Vent').hover();
  await expect(page.getByRole('tooltip')).toContainText('Reaver has no Heat to vent.');
  await table.panel.getByRole('button', { name: 'Rule H4' }).click();
  await expect(page.getByRole('dialog').getByRole('heading', { name: /H4/ })).toBeInViewport();
});

test('pointing at an enemy gives the panel’s hit chance, and the odds come even if their worker is broken', async ({
  table,
  page,
}) => {
  await page.route(/odds\.worker/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw "broken"' }),
  );
  await table.open(facing());
  await table.hover(hexAt(16, 12));
  const [chance] = /\d+%/.exec(await page.getByTestId('callout').filter({ hasText: 'to hit' }).textContent());
  await page.keyboard.press('-');
  await expect(page.getByTestId('callout'), 'The mouse is no longer over that hex').toHaveCount(0);
  await table.clickHex(hexAt(16, 12));
  await expect(table.panel.getByTestId('chance').first()).toContainText(chance);
  await table.press('Aimed Shot');
  await expect(table.panel).toContainText(/breaks \d+%/);
  await expect(table.panel).not.toContainText('…');
});

test('a long Barrage gets its odds from the worker, marked as rough, and all of it fits', async ({ table }) => {
  await table.open(
    facing([
      [15, 11, 'l'],
      [16, 11, 'l'],
    ]),
  );
  await table.press('Barrage');
  await expect(table.panel).toContainText('Behind a low wall');
  await expect(table.panel).toContainText(/≈\d+\.\d on average/);
  expect(await table.overflowing()).toEqual([]);
});

test('any mech can be inspected, with its field of view', async ({ table, page }) => {
  await table.open(facing([[16, 9, 'H']]));
  await table.press('Inspect Bastion');
  await expect(table.panel).toContainText(/Tower Shield.*Active through Oda/);
  await page.getByRole('button', { name: 'Field of view' }).click();
  await expect(page.locator('[data-region=unseen]')).toBeVisible();
  expect(await table.overflowing()).toEqual([]);
});

test('the Danger key shades the board until it is pressed again, and an inspected enemy shows its reach', async ({
  table,
  page,
}) => {
  await table.open(facing());
  await page.keyboard.press('1');
  await expect(page.getByTestId('danger').locator('path').first()).toBeVisible();
  await table.press('Brace');
  await table.settled();
  await expect(page.getByRole('button', { name: /^Danger/ })).toHaveAttribute('aria-pressed', 'true');

  await page.keyboard.press('t');
  await page.keyboard.press('i');
  await expect(page.getByTestId('next-reach').locator('[data-region=near]')).toBeVisible();
  await expect(table.panel).toContainText('Next activation');
  await expect(page.getByTestId('danger')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(page.getByTestId('danger')).toHaveCount(1);
  await page.keyboard.press('1');
  await expect(page.getByTestId('danger')).toHaveCount(0);

  await table.hover(hexAt(12, 6));
  await expect(page.getByTestId('callout').last()).toContainText('Bastion threatens it');
});

test('a reload in the middle of a move resumes the same decision, with the same dice to come', async ({
  table,
  page,
}) => {
  await table.open(turnOf(facing(), COBALT_BASTION));
  await table.press('Overwatch');
  await table.clickHex(hexAt(16, 8));
  await table.panel.getByRole('button', { name: 'Overwatch', exact: true }).click();
  await table.open(turnOf(await table.stored(), EMBER_REAVER));
  await table.clickHex(hexAt(16, 8));
  await expect(table.panel).toContainText('The route crosses the Overwatch of Bastion');
  await table.press('Move');
  await expect(table.prompt).toContainText('Bastion is on Overwatch');
  const before = await table.stored();

  await page.reload();
  await expect(table.prompt).toContainText('Bastion is on Overwatch');
  await table.clickHex(hexAt(16, 8));
  await table.press('Fire at that hex');
  await table.settled();
  expect((await table.stored()).state).toEqual(
    give(before, { type: 'takeOverwatchShot', step: 2, ammo: 'standard' }).state,
  );
  await expect(table.button('Undo')).toHaveAttribute('aria-disabled', 'true');
});

test('an interrupted Move and Fire is offered again, and a second Enter does not answer for the watcher', async ({
  table,
  page,
}) => {
  const watching = give(turnOf(facing(), COBALT_BASTION), { type: 'overwatch', weapon: 'rightHand', aim: 9, level: 0 });
  await page.clock.install();
  await table.open(turnOf(watching, EMBER_REAVER));
  await table.clickHex(hexAt(16, 8));
  await table.clickHex(hexAt(16, 12));
  await table.press('Rockets');
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press('Enter');
  await expect(table.prompt).toContainText('Bastion is on Overwatch');
  await page.keyboard.press('Enter');
  await page.clock.resume();
  await table.press('Hold fire');
  await expect(table.prompt).toContainText('The move was interrupted. Confirm Fire again');
  await expect(table.button('Rockets')).toHaveAttribute('aria-pressed', 'true');
});

test('a game exports and imports again, and a bad file changes nothing', async ({ table, page }) => {
  const match = give(facing(), { type: 'fire', weapon: 'rightHand', ammo: 'standard', target: COBALT_BASTION });
  await table.open(match);
  const text = await table.exportedText();
  expect(readSave(text).state).toEqual(match.state);
  const log = await table.log.textContent();

  await table.importText(text.slice(0, 5000), 'half.json');
  await expect(page.getByRole('alert')).toContainText('half.json was not opened. The file is cut off');
  expect(await table.log.textContent()).toBe(log);
  expect(writeSave((await table.stored()).save)).toBe(text);
});

test('a zone’s label keeps clear of the ghost of a planned move', async ({ table, page }) => {
  await table.open(
    turnOf(
      spreadOut({
        zones: [
          [16, 7],
          [18, 10],
        ],
      }),
      EMBER_REAVER,
    ),
  );
  const [held, empty] = ['A · held', 'B · empty'].map((text) =>
    page.getByTestId('zone-holder').filter({ hasText: text }),
  );
  const above = await held.getAttribute('y');
  await table.clickHex(hexAt(16, 5));
  await expect(held).not.toHaveAttribute('y', above);
  // The ghost hides the letter in the zone's middle.
  await table.clickHex(hexAt(18, 10));
  await expect(empty).toBeVisible();
});

test('with its actions spent, a mech is told of a free one until it takes it', async ({ table }) => {
  const spent = give(turnOf(spreadOut(), WISP), { type: 'boost' }, { type: 'brace' });
  await table.open(spent);
  await expect(table.prompt).toContainText('Wisp has only a free Lock On left.');
  await table.press('Lock On');
  await table.panel.getByTestId('main-button').click();
  await expect(table.prompt).toContainText('Wisp has no actions left.');
});
