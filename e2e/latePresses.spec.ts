import { pendingDecision } from '../src/engine/ironsprue/flow/decision';
import { actionOptions } from '../src/engine/ironsprue/flow/options';
import { mechOf } from '../src/engine/ironsprue/model/lookup';
import { writeSave } from '../src/saves/save';
import { begun as series, playedOn } from '../tests/games/ironsprue/replay/played';
import { expect, test } from './support/fixtures';
import { give, REAVER, spreadOut, turnOf } from './support/staging';

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } };

const againstABot = (match) => ({
  ...match,
  save: { ...match.save, seats: [{ kind: 'person' }, { kind: 'bot', bot: 'random' }] },
});

/** A person's untouched activation, which the bot's follows. */
function beforeTheBot() {
  let match = spreadOut();
  const ended = () => give(match, { type: 'endActivation' });
  while (pendingDecision(match).side !== 0 || pendingDecision(ended()).side !== 1) match = ended();
  return againstABot(match);
}

async function middleOf(button) {
  const { x, y, width, height } = await button.boundingBox();
  return [x + width / 2, y + height / 2];
}

const decisions = (page) => page.locator('main[data-decisions]').getAttribute('data-decisions').then(Number);
const stopTheClock = async (page) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 600_000);

for (const [device, options] of Object.entries({ phone: PHONE, desktop: {} })) {
  test.describe(device, () => {
    test.use(options);
    const press = (page, point) => (options === PHONE ? page.touchscreen.tap(...point) : page.mouse.click(...point));

    test('however late, a press meant for Skip ahead, Cancel or Fire ends nothing', async ({ table, page }) => {
      await page.clock.install();
      const match = turnOf(spreadOut(), REAVER);
      await table.open(match);
      await table.asked();
      await table.press('Fire');
      const footer = table.panel.locator('footer');
      const places = [await middleOf(table.button('Cancel')), await middleOf(footer.getByTestId('main-button'))];
      await stopTheClock(page);
      await press(page, places[1]);
      places.push(await middleOf(table.button('Skip ahead')));
      await page.clock.resume();
      await table.asked();
      await page.clock.fastForward(5000);
      await expect(table.button('End activation')).toBeEnabled();
      for (const place of places) await press(page, place);
      await page.keyboard.press('Space');
      await page.keyboard.press('Enter');
      expect(await decisions(page)).toBe(match.state.decisions + 1);
    });

    test('an untouched activation is ended for good only from another button', async ({ table, page }) => {
      const match = beforeTheBot();
      await table.open(match);
      await table.asked();
      const end = await middleOf(table.button('End activation'));
      await press(page, end);
      await expect(table.prompt).toContainText('has not moved or acted');
      await press(page, end);
      await page.keyboard.press('e');
      await table.press('Cancel');
      expect(await decisions(page)).toBe(match.state.decisions);
      await page.keyboard.press('e');
      await table.press('End without acting');
      await table.movedOn(match);
      await expect(table.log).toContainText(`Cobalt's`);
    });

    test('a repeat of Fire does not answer for the defender, even after the question has settled', async ({
      table,
      page,
    }) => {
      await page.clock.install();
      let match = turnOf(spreadOut(), REAVER + 3);
      match = turnOf(give(match, { type: 'prepare' }), REAVER);
      await table.open(match);
      await table.asked();
      const { x, y } = await table.pointOf(mechOf(match.state, REAVER + 3).hex);
      await press(page, [x, y]);
      const fire = await middleOf(table.panel.getByTestId('main-button'));
      await stopTheClock(page);
      await press(page, fire);
      await expect(async () => {
        await page.clock.runFor(100);
        await expect(table.button('Evade').last()).toBeVisible({ timeout: 100 });
      }).toPass({ intervals: [0] });
      await page.clock.runFor(1000);
      await expect(table.panel.getByTestId('main-button')).toBeDisabled();
      await press(page, fire);
      expect(await decisions(page)).toBe(match.state.decisions + 1);
      await page.clock.runFor(1000);
      await expect(table.panel.getByTestId('main-button')).toBeEnabled();
      // The browser counts taps by the real clock, and would take one more at that spot for part of a double tap.
      await page.keyboard.press('Enter');
      await expect.poll(() => decisions(page)).toBeGreaterThan(match.state.decisions + 1);
    });
  });
}

test('Stand pat waits if it arrives under the press that brought it', async ({ table, page }) => {
  let match = series('late', 3);
  while (pendingDecision(match).kind !== 'swap') match = playedOn(match, 'brawl', match.state.decisions + 1);
  await page.clock.install();
  await table.importText(writeSave(match.save));
  await table.press('Next game');
  const alone = page.getByRole('button', { name: /^I am/ });
  // Where the two buttons meet depends on the window, so the first is put where the second will be.
  await alone.evaluate((button) => (button.style.cssText = 'position: fixed; inset: auto 0 0 50%; height: 120px'));
  await alone.click();
  const pat = await middleOf(table.button('Stand pat'));
  await page.reload();
  await table.press('Next game');
  await alone.evaluate((button) => (button.style.cssText = 'position: fixed; inset: auto 0 0 50%; height: 120px'));
  await stopTheClock(page);
  await page.mouse.click(...pat);
  await expect(async () => {
    await page.clock.runFor(50);
    await expect(table.button('Stand pat')).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0] });
  await page.mouse.click(...pat);
  await expect(table.button('Stand pat')).toBeDisabled();
  await page.clock.resume();
  await table.press('Stand pat');
  await expect(alone).toBeVisible();
});

test('a repeat of the press that closed a dialog does not give the shot beneath it', async ({ table, page }) => {
  await page.clock.install();
  const match = turnOf(spreadOut(), REAVER);
  await table.open(match);
  await table.asked();
  await table.press('Fire');
  const fire = table.panel.getByTestId('main-button');
  const place = await middleOf(fire);
  for (const close of [() => page.keyboard.press('Enter'), () => page.mouse.click(...place)]) {
    await expect(fire).toBeEnabled();
    await page.keyboard.press('n');
    await page.getByRole('dialog').getByRole('textbox').fill('A long shot');
    await stopTheClock(page);
    await close();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await page.clock.runFor(1000);
    await close();
    expect(await decisions(page)).toBe(match.state.decisions);
    await page.clock.resume();
  }
});

test('the lit Fire fires, by mouse and by key, but a double click only lights it', async ({ table, page }) => {
  const match = turnOf(spreadOut(), REAVER);
  const fire = page.getByRole('region', { name: 'Actions' }).getByRole('button', { name: 'Fire' });
  for (const again of [() => fire.click(), () => page.keyboard.press('f')]) {
    await table.open(match);
    await table.asked();
    await fire.dblclick();
    await expect(fire).toHaveAttribute('aria-pressed', 'true');
    await again();
    await table.movedOn(match);
    expect((await table.asked()).save.record.at(-1).command.type).toBe('fire');
  }
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('a quick second tap takes an action', async ({ table }) => {
    await table.open(spreadOut());
    await table.asked();
    const brace = table.button('Brace');
    await brace.tap();
    await brace.first().dispatchEvent('click', { detail: 2 });
    await expect(table.log).toContainText('Braces');
  });

  test('a hold inspects with no contextmenu and picks nothing, and a pan or a pinch is no hold', async ({
    table,
    page,
  }) => {
    await page.clock.install();
    const match = turnOf(spreadOut(), REAVER);
    await table.open(match);
    await table.asked();
    const enemy = mechOf(match.state, actionOptions(match, 'fire')[0].target);
    const { x, y } = await table.pointOf(enemy.hex);
    const board = page.getByRole('application');
    const send = (type, more = {}) =>
      board.dispatchEvent(type, { pointerType: 'touch', isPrimary: true, clientX: x, clientY: y, ...more });
    const sheet = page.getByRole('button', { name: 'Field of view' });
    await stopTheClock(page);
    for (const spoil of [
      () => send('pointermove', { clientX: x + 30 }),
      () => send('pointerdown', { isPrimary: false, pointerId: 2 }),
      () => send('pointercancel'),
    ]) {
      await send('pointerdown');
      await spoil();
      await page.clock.runFor(1000);
      await send('pointerup');
      await expect(sheet).toHaveCount(0);
    }
    await send('pointerdown');
    await send('pointermove', { clientX: x + 3 });
    await page.clock.runFor(1000);
    await send('pointerup');
    await send('click');
    await expect(sheet).toBeVisible();
    await expect(table.panel.getByTestId('mech-heading')).toContainText(enemy.spec.name);
    await expect(table.button('Cancel')).toHaveCount(0);
  });
});
