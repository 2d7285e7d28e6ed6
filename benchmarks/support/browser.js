import { once } from 'node:events';
import { createServer } from 'node:http';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { browserPath } from '../../scripts/browser.js';
import { builtSite } from './built.js';
import { inScratch, spread } from './measure.js';

/** The main thread's processor time holds steady on a busy computer, where elapsed time does not. */
async function meter(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const worked = async () =>
    1000 * (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  return async (act) => {
    const before = await worked();
    return { elapsed: await act(), 'main thread': (await worked()) - before };
  };
}

/** In the page: the time from a click until `selector` has been drawn. */
export async function timeClick(button, selector) {
  const start = performance.now();
  button.click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(selector));
  // This runs as soon as the frame is painted, ahead of the work that the page has put off until then.
  await scheduler.postTask(() => {}, { priority: 'user-blocking' });
  return performance.now() - start;
}

/** Prints what `measure` gave. */
export function printTimes(name, runs) {
  console.log(name);
  for (const clock of ['elapsed', 'main thread']) console.log(`  ${clock}: ${spread(runs.map((run) => run[clock]))}`);
}

/**
 * Calls `use({ page, address, measure })` with the built site open in a new profile. `measure(act)` takes the elapsed
 * milliseconds that `act` resolves to, and adds the main thread's. An error in the page fails the benchmark.
 */
export async function inBrowser(use) {
  const server = createServer(sirv(await builtSite())).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = `http://127.0.0.1:${server.address().port}/`;
  const options = { executablePath: browserPath(), viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' };
  // A profile on disk, since a private one keeps its database in memory.
  return inScratch(async (profile) => {
    const browser = await chromium.launchPersistentContext(profile, options);
    try {
      const page = await browser.newPage();
      const errors = [];
      page.on('pageerror', (error) => errors.push(error));
      await page.goto(address);
      await use({ page, address, measure: await meter(page) });
      if (errors.length > 0) throw errors[0];
    } finally {
      await browser.close();
    }
  }).finally(() => server.close());
}
