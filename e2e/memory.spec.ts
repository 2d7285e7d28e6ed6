import { expect, test } from './support/fixtures';

// A stopped worker's listeners reach whatever the page had when it stopped: a whole table, or a run's results.
test.beforeEach(({ context }) =>
  context.addInitScript(() => {
    localStorage.setItem('ironsprue/pace', 'instant');
    const { terminate } = Worker.prototype;
    globalThis.stoppedWorkers = [];
    Worker.prototype.terminate = function () {
      globalThis.stoppedWorkers.push(new WeakRef(this));
      terminate.call(this);
    };
  }),
);

async function expectStoppedWorkersFreed(page) {
  await expect.poll(() => page.evaluate(() => globalThis.stoppedWorkers.length)).toBeGreaterThan(0);
  await expect
    .poll(async () => {
      await page.requestGC();
      return page.evaluate(() => globalThis.stoppedWorkers.filter((worker) => worker.deref()).length);
    })
    .toBe(0);
}

test('a finished game lets go of its workers', async ({ table, page }) => {
  await page.getByRole('link', { name: 'New match' }).click();
  for (const name of ['Seat 1', 'Seat 2'])
    await page.getByRole('group', { name }).getByRole('button', { name: 'Random' }).click();
  await page.getByLabel('Seed').fill('fixed');
  await table.press('Begin the match');
  await table.press('To the table');
  await table.press('Rematch');
  await expect(page.getByRole('heading', { name: 'The teams' })).toBeVisible();
  await expectStoppedWorkersFreed(page);
});

test('a cancelled run in the Lab lets go of its workers', async ({ table, page }) => {
  await page.goto('./#/lab');
  await page.getByRole('spinbutton', { name: 'Games' }).fill('10000');
  await table.press('Run');
  await expect.poll(() => page.getByRole('progressbar').evaluate(({ value }) => value)).toBeGreaterThan(0);
  await table.press('Cancel');
  await expect(page.getByTestId('lab-progress')).toContainText('Stopped at');
  await expectStoppedWorkersFreed(page);
});
