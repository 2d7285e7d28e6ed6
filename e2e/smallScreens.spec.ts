import { layoutFaults } from '../scripts/browsers/layout.js';
import { IRONSPRUE_TOUR, tour } from '../scripts/browsers/tour.js';
import { Visitor } from '../scripts/browsers/visitor.js';
import { hexAt } from '../src/engine/core/hex';
import { writeSave } from '../src/saves/save';
import { begun, playedOn } from '../tests/games/ironsprue/replay/played';
import { expect, test } from './support/fixtures';
import { pickTeam } from './support/player';
import { give, spreadOut } from './support/staging';

const SCREENS = {
  'a phone': { viewport: { width: 390, height: 844 }, hasTouch: true },
  'a small phone': { viewport: { width: 360, height: 740 }, hasTouch: true },
  'a phone on its side': { viewport: { width: 844, height: 390 }, hasTouch: true },
  'a laptop at 200% zoom': { viewport: { width: 640, height: 360 }, hasTouch: false },
};

/** The narrowest and the most cramped. To save time, Tandem is toured on these alone. */
const HARDEST = ['a small phone', 'a laptop at 200% zoom'];

const finished = playedOn(begun('replay'));

/** Whether the top and the bottom of it can be seen without scrolling, under nothing else. */
const expectInSight = (locator) =>
  expect
    .poll(
      () =>
        locator.evaluate((element) => {
          const { x, width, top, bottom } = element.getBoundingClientRect();
          return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint(x + width / 2, y)));
        }),
      { message: `${locator} is in sight` },
    )
    .toBe(true);

for (const [name, screen] of Object.entries(SCREENS))
  test.describe(`on ${name}`, () => {
    test.use(screen);

    test('nothing on any screen overflows or is cut off', async ({ table: { page }, baseURL }, info) => {
      const pointer = screen.hasTouch ? page.touchscreen.tap.bind(page.touchscreen) : page.mouse.click.bind(page.mouse);
      const driver = {
        errors: [],
        goto: (address) => page.goto(address),
        evaluate: (expression) => page.evaluate(expression),
        click: pointer,
        screenshot: () => page.screenshot(),
      };
      const visitor = new Visitor(driver, baseURL, info.outputDir);
      await tour(visitor, HARDEST.includes(name) ? undefined : IRONSPRUE_TOUR);
      expect(visitor.faults).toEqual([]);
    });

    test('every card of the tutorial is read whole, beside its rings, odds and dice', async ({ table, page }) => {
      await page.addInitScript(() => localStorage.setItem('ironsprue/pace', 'instant'));
      await page.goto('./?#/learn');
      const card = page.getByRole('region', { name: 'Lesson', exact: true });
      const onward = card.locator('> button');
      for (;;) {
        await expect(onward).toHaveAttribute('aria-disabled', 'false');
        await expectInSight(card);
        expect(await page.evaluate(layoutFaults)).toEqual([]);
        for (const ring of await page.locator('[data-ring] > :first-child').all())
          await expect(ring).toBeInViewport({ ratio: 0.6 });
        const words = await card.innerText();
        if (words.includes('look over the odds')) {
          await table.clickHex(hexAt(12, 3));
          await expectInSight(page.locator('[aria-label="Bonus and penalty dice"]'));
          await expectInSight(page.getByTestId('chance').filter({ hasText: 'destroyed' }));
        }
        if (words.includes('Shot one was')) await expectInSight(page.getByTestId('tray-rows'));
        const asked = words.match(
          /(?:Press|Choose|Click|Tap) (?:Reaver’s )?(Right Arm|Grapple|Throw|Lock On|Boost|Vent|Charge|Prepare)/,
        );
        if (asked) await expectInSight(page.getByRole('button', { name: new RegExp(`^${asked[1]}`) }).first());
        if (asked?.[1] === 'Right Arm') await expectInSight(table.button('Strike the Left Arm'));
        if ((await onward.innerText()) === 'Play a bot') break;
        await onward.click();
        await expect(card).not.toHaveText(words, { useInnerText: true });
      }
    });

    test('a replay shows its dice with the buttons that step them', async ({ table, page }) => {
      await table.open(finished);
      await page.goto('./#/replay');
      await page.locator('[data-mark=minor]').last().dispatchEvent('click');
      await expect(page.getByTestId('tray-blow').first()).toBeVisible();
      for (const button of await page.locator('[aria-label="Replay controls"] button').all())
        await expectInSight(button);
      await expectInSight(page.getByTestId('tray-rows'));
      expect(await page.evaluate(layoutFaults)).toEqual([]);
    });

    if (screen.hasTouch)
      test('a lesson says tap, and a second tap in the same spot takes an action', async ({ table, page }) => {
        await page.addInitScript(() => localStorage.setItem('ironsprue/pace', 'instant'));
        await page.goto('./?#/learn');
        const card = page.getByRole('region', { name: 'Lesson', exact: true });
        const tapTwice = async (action, step) => {
          const button = page.locator('[aria-label=Actions]').getByRole('button', { name: action, exact: true });
          await button.scrollIntoViewIfNeeded();
          const { x, y, width, height } = await button.boundingBox();
          const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
          await tap();
          await expect(button).toHaveAttribute('aria-pressed', 'true');
          await tap();
          await expect(card).toHaveAttribute('data-step', String(step));
        };
        await table.button('Lesson 3: Heat').tap();
        await expect(card).toContainText('Chance it: tap Anvil');
        await expect(page.getByTestId('round').locator('small')).toHaveText('Tutorial');
        await tapTwice('Fire', 1);
        await tapTwice('Vent', 2);
        await table.button('Lesson 4: Melee').tap();
        await tapTwice('Charge', 1);
      });
  });

test('a phone on its side shows the last line of a finished game’s log', async ({ table, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await table.open(finished);
  await expectInSight(table.log.getByRole('listitem').last());
});

test('a small phone shows every time of a debrief of seven rounds', async ({ table, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  let match = spreadOut();
  while (match.state.phase !== 'over') match = give(match, { type: 'endActivation' });
  const record = match.save.record.map((entry, at) => (at % 9 === 0 ? entry : { ...entry, thinkingMs: 754_000 }));
  await table.importText(writeSave({ ...match.save, record }));
  await table.press('Debrief');
  await expect(page.getByTestId('debrief-times')).toContainText(/Round 7.*12:34.*untimed/);
  expect(await page.evaluate(layoutFaults)).toEqual([]);
});

test('at 200% zoom, each screen starts at its top', async ({ table, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  const leaveFromTheFoot = async (leave, arrival) => {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await leave();
    await expect(page.locator(arrival)).toBeVisible();
    expect(await page.evaluate(() => scrollY), arrival).toBe(0);
  };
  await expect(table.button('Quick game')).toBeVisible();
  await leaveFromTheFoot(() => table.open(spreadOut()), 'main[data-decisions]');
  await leaveFromTheFoot(() => page.goto('./#/new'), '[data-testid=new-match]');
  await table.press('Begin the match');
  await pickTeam(table, 'Ember', ['Wisp', 'Reaver', 'Anvil']);
  await table.press('I am Cobalt');
  for (const name of ['Wisp', 'Reaver', 'Anvil'])
    await page.getByTestId('roster').getByLabel(name, { exact: true }).click();
  await leaveFromTheFoot(() => table.press('Confirm the team'), '[data-testid=teams]');
  await leaveFromTheFoot(() => table.press('To the table'), 'main[data-decisions]');
});

test('the check of layout finds each kind of fault', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.setContent(`
    <div style="display: grid; grid-template-columns: 40px 1fr"><svg width="99" height="40"></svg><p>beside</p></div>
    <div style="height: 9px"><svg width="9" height="99"></svg></div>
    <p style="width: 20px; overflow: hidden; text-overflow: ellipsis">Weight</p>
    <p style="height: 5px; overflow: hidden">Lines</p>
    <button style="width: 20px">Concede</button>
    <p style="margin-left: 380px">Swap</p>`);
  expect((await page.evaluate(layoutFaults)).join('\n')).toMatch(
    /px wide\n.*svg covers.*\n.*svg is outside.*\n"Weight".*cut off.*\n"Lines".*cut off.*\n"Concede".*spills.*\n"Swap".*window$/,
  );
});

test('the rulebook’s contents stand above its pages until there is room beside them', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Rules', exact: true }).click();
  await page.getByRole('tab', { name: 'Rulebook' }).click();
  const contents = page.getByRole('dialog').getByRole('navigation', { name: 'Contents' });
  const pages = page.getByRole('region', { name: 'Rulebook' });
  const isAbove = async () => (await contents.boundingBox()).y < (await pages.boundingBox()).y;
  await page.setViewportSize({ width: 759, height: 900 });
  await expect.poll(isAbove).toBe(true);
  await page.setViewportSize({ width: 760, height: 900 });
  await expect.poll(isAbove).toBe(false);
});
