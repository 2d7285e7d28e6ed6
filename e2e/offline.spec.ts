import { expect } from '@playwright/test';
import { hexAt } from '../src/engine/core/hex';
import { writeSave } from '../src/saves/save';
import { lessonMatch } from '../src/games/ironsprue/tutorial/lesson';
import { LESSONS } from '../src/games/ironsprue/tutorial/lessons';
import { check } from './support/axe';
import { test } from './support/host';
import { Table } from './support/table';

test.use({ serviceWorkers: 'allow' });

async function visit(page, site) {
  await page.goto(site);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return new Table(page);
}

test('after one visit it can be installed, and with no network each game is played against a bot', async ({
  page,
  context,
  host,
}) => {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('requestfailed', (request) => {
    // The browser fetches a tab's icon for itself, and does not always ask the service worker.
    if (request.url().endsWith('/icon.svg')) return;
    // Leaving a page cancels whatever it was still fetching.
    if (request.failure().errorText !== 'net::ERR_ABORTED') faults.push(request.url());
  });
  const table = await visit(page, host.site);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  host.stop();
  await context.setOffline(true);
  await page.goto(`${host.site}?from=a-link`);
  await table.press('Quick game');
  await table.press('Instant');
  // The last two rounds of a duel, to keep the test short.
  const duel = lessonMatch({ ...LESSONS[3], round: 6 });
  await table.importText(writeSave({ ...duel.save, seats: [{ kind: 'person' }, { kind: 'bot', bot: 'veteran' }] }));
  await expect(page.getByText('Round 6 of 7')).toBeVisible();
  const result = page.getByRole('region', { name: 'Result' });
  await table.clickHex(hexAt(16, 10));
  await table.panel.getByTestId('main-button').click();
  await expect(table.log).toContainText('fires its');
  // Whatever the bot does, the main button or else End activation is an answer to it.
  const onward = table.panel
    .locator('footer[data-waiting=false]')
    .locator('[data-testid=main-button], [aria-label="End activation"]')
    .last();
  await expect(async () => {
    if (await onward.isVisible()) await onward.click({ timeout: 2000 });
    await expect(result).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await table.press('Debrief');
  const chart = page.getByTestId('debrief-chart').locator('svg').first();
  await expect(chart).toBeVisible();
  await page.reload();
  await expect(chart).toBeVisible();

  await page.goto(host.site);
  await page.getByRole('link', { name: /^Tandem/ }).click();
  await page.getByRole('link', { name: /^Start a career/ }).click();
  for (const button of ['Begin the career', 'Muster these crews', 'Take these Orders and move out'])
    await table.press(button);
  await page.getByTestId('main-button').click();
  await expect(table.log).toContainText('The GM declares');

  await page.goto(host.site);
  await page.getByRole('link', { name: /^Campaign/ }).click();
  await table.press('Begin the story');
  await expect(page).toHaveTitle('Table · Campaign');
  await page.goto(`${host.site}#/replay`);
  await expect(page.getByRole('article')).toContainText('The goal:');
  expect(faults).toEqual([]);
});

test('a new version leaves a game alone, and comes in when Home’s only tab asks', async ({ page, context, host }) => {
  const table = await visit(page, host.site);
  await table.press('Quick game');
  await table.settled();
  await page.evaluate(() => (window.undisturbed = true));
  host.release();
  const other = await visit(await context.newPage(), host.site);
  await other.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(other.button('Update')).toBeVisible();
  await check(other.page, 'update notice');
  await other.press('Update');
  await expect(other.page.getByRole('alert')).toContainText('open in another tab');
  await table.press('Brace');
  await expect(table.log).toContainText(/brace/i);
  expect(await page.evaluate(() => window.undisturbed)).toBe(true);
  await expect(table.button('Update')).toHaveCount(0);

  await page.close();
  await expect(async () => {
    if (await other.button('Update').isVisible()) await other.press('Update');
    await expect(other.page.locator('body')).toHaveAttribute('data-release', 'next', { timeout: 3000 });
  }).toPass();
  await expect(other.page.getByRole('region', { name: 'Continue' })).toBeVisible();
});
