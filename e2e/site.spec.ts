import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { test } from './support/host';

test('the built site works under a sub-path, and asks for nothing outside it', async ({ page, host: { site } }) => {
  const astray = [];
  page.on('request', (request) => request.url().startsWith(site) || astray.push(request.url()));
  page.on('response', (response) => response.ok() || astray.push(response.url()));
  await page.goto(site);
  await page.getByRole('button', { name: 'Quick game' }).click();
  await expect(page.getByText('Round 1 of 7')).toBeVisible();
  await page.getByRole('button', { name: 'Rules', exact: true }).click();
  await expect(page.getByRole('tab', { name: 'Rulebook' })).toBeVisible();
  expect(astray).toEqual([]);
});

const OTHER_SCREENS =
  /\/(NewMatch|BetweenBattles|Replay|Journal|Debrief|Bench|Workshop|Lab|Playtests|Tutorial|Library|Rulebook|Chart|Teams|battleViews|CloseUp|MeleePanel|oddsJobs|importing)-/;

function watchScripts(page) {
  const scripts = new Set<string>();
  page.on('request', (request) => scripts.add(request.url().match(/assets\/.+\.js$/)?.[0]));
  return scripts;
}

const gzippedBytes = (files) => files.reduce((total, file) => total + gzipSync(readFileSync(`dist/${file}`)).length, 0);

for (const [game, home, last] of [
  ['Ironsprue', './', 'odds.worker'],
  ['Tandem', './#/tandem/', 'tandem-table'],
  ['Overcharge', './#/overcharge/', 'overcharge-table'],
] as const)
  test(`${game}’s whole table takes at most 350 kB of gzipped script, and none is another screen’s`, async ({
    page,
  }) => {
    const scripts = watchScripts(page);
    await page.goto(home);
    await page.getByRole('button', { name: 'Quick game' }).click();
    await expect(page.getByRole('log')).toContainText('Round 1');
    await page.getByRole('button', { name: 'Game', exact: true }).click();
    await expect(page.getByRole('menu')).toBeVisible();
    await expect.poll(() => [...scripts].join()).toContain(last);
    const files = [...scripts].filter(Boolean);
    expect(files.filter((file) => OTHER_SCREENS.test(file))).toEqual([]);
    const owners = files.flatMap((file) => /(\w+)-(home|table)-/.exec(file)?.[1] ?? []);
    expect(new Set(owners)).toEqual(new Set(['shared', game.toLowerCase()]));
    expect(gzippedBytes(files)).toBeLessThanOrEqual(350_000);
  });

test('the campaign’s table, with its operation and Ironsprue’s table, takes at most 500 kB of gzipped script', async ({
  page,
}) => {
  const scripts = watchScripts(page);
  await page.goto('./#/campaign/');
  await page.getByRole('button', { name: 'Begin the story' }).click();
  await expect(page.getByRole('button', { name: 'Get ready' })).toBeVisible();
  const files = [...scripts].filter(Boolean);

  expect(files.filter((file) => OTHER_SCREENS.test(file))).toEqual([]);
  expect(gzippedBytes(files)).toBeLessThanOrEqual(500_000);
});

test('the table, once it is up, needs no more script to Brace or to show its controls', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Quick game' }).click();
  await expect(page.getByRole('log')).toContainText('Round 1');
  await page.route('**/*.js', (route) => route.abort());
  await page.getByRole('button', { name: 'Controls' }).click();
  await page.getByRole('dialog', { name: 'Controls' }).getByRole('button', { name: 'Close' }).click();
  // The rulebook is fetched apart, and the game outlives its failure.
  await page.getByRole('button', { name: 'Rules', exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText('could not be fetched');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Brace', exact: true }).click();
  await expect(page.getByRole('img', { name: /Braced/ }).first()).toBeVisible();
});

test('a screen that cannot be fetched names the network, and opens once that is back', async ({ page }) => {
  await page.route('**/Bench-*.js', (route) => route.abort());
  await page.goto('./#/bench');
  await expect(page.getByRole('alert')).toContainText('could not be fetched. Check the network');
  await page.unrouteAll();
  await page.reload();
  await expect(page.getByRole('tab', { name: 'Test drive' })).toBeVisible();
});

test('Back, Forward and reload keep to the screens visited, and skip an address that led nowhere', async ({ page }) => {
  const home = page.getByRole('button', { name: 'Quick game' });
  await page.goto('./#/new');
  await page.goto('./#/table');
  await expect(home).toBeVisible();
  await page.goBack();
  await expect(page.getByText('Begin the match')).toBeVisible();
  await page.goForward();
  await home.click();
  await page.getByRole('button', { name: 'Rules', exact: true }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  // Playwright's own Back would wait for ever for a change of address.
  await page.evaluate(() => history.back());
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page).toHaveTitle('Table · Ironsprue');
  await page.goBack();
  await expect(home).toBeVisible();
  await expect(page.getByRole('region', { name: 'Continue' })).toBeVisible();
  await page.goForward();
  await page.reload();
  await expect(page.getByText('Round 1 of 7')).toBeVisible();
  await expect(page).toHaveTitle('Table · Ironsprue');
});

test('a screen is fetched when its link is pointed at', async ({ page }) => {
  await page.goto('./');
  const fetched = page.waitForRequest(/NewMatch.*\.js/);
  await page.getByRole('link', { name: 'New match' }).hover();
  expect((await (await fetched).response()).ok()).toBe(true);
});
