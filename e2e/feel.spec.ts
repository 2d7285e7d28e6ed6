import { expect, test } from './support/fixtures';

/** Opens a lesson at the step that fires, with the clock held so that only input can move playback on. */
async function beforeTheShot(page, progress) {
  await page.evaluate((stored) => localStorage.setItem('ironsprue/tutorial', stored), progress);
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (...when) {
      window.tones++;
      start.apply(this, when);
    };
  });
  await page.clock.install();
  await page.goto('./#/learn');
  await page.reload();
  await expect(page.locator('[data-effects]')).toBeAttached();
  await page.clock.pauseAt(Date.now() + 60_000);
}

test('any key finishes a volley, and the broken arm stays on the ground through a reload', async ({ table, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await beforeTheShot(page, '1 3');
  await table.press('Show me');
  await page.clock.runFor(400);
  await expect(page.getByTestId('tracer')).toHaveCount(1);
  await expect(page.locator('[data-debris]')).toHaveCount(0);
  await page.keyboard.press('9');
  await table.settled();
  await expect(page.locator('[data-testid=effect], [data-testid=tracer]')).toHaveCount(0);
  await expect(page.locator('[data-debris=leftArm]')).toBeVisible();
  await page.clock.resume();
  await page.reload();
  await expect(page.locator('[data-debris=leftArm]')).toBeVisible();
});

test('a shot sounds, in a restarted lesson too, until muted; reduced motion stills it', async ({ table, page }) => {
  await beforeTheShot(page, '2 0');
  const tonesOfAShot = async () => {
    await table.press('Show me');
    await page.clock.runFor(400);
    await expect(page.getByTestId('tracer')).toHaveCount(1);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    return page.evaluate(() => window.tones);
  };
  const first = await tonesOfAShot();
  expect(first).toBeGreaterThan(0);
  await table.press('Lesson 3: Heat');
  const heard = await tonesOfAShot();
  expect(heard).toBeGreaterThan(first);
  await table.press('Mute');
  await table.press('Lesson 3: Heat');
  expect(await tonesOfAShot()).toBe(heard);
  expect(await page.evaluate(() => localStorage.getItem('ironsprue/sound'))).toBe('off');
});
