// Times opening and scrubbing a finished best of three in Chromium: `node bench/replay.js [BUILT_SITE]`.
/* global addEventListener, Buffer, console, document, performance, process, requestAnimationFrame, setTimeout, window */
import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import { preview, runnerImport } from 'vite';

const OPENINGS = 5;
const SCRUBS = 60;

const load = async (path) => (await runnerImport(path, { configFile: false, logLevel: 'error' })).module;
const { begun, playedOn } = await load('./tests/replay/played.ts');
const { writeSave } = await load('./src/saves/save.ts');

let match;
for (let seed = 0; match?.state.results.length !== 3; seed++) match = playedOn(begun(`bench ${seed}`, 3));
const text = writeSave(match.save);
const events = match.save.record.flatMap((entry) => entry.events).length;
console.log(`Three games: ${match.state.decisions} decisions, ${events} events, ${Math.round(text.length / 1024)} kB`);

function report(name, runs) {
  console.log(name);
  for (const clock of ['elapsed', 'main thread']) {
    const times = runs.map((run) => run[clock]).sort((a, b) => a - b);
    const at = (share) => times[Math.round(share * (times.length - 1))].toFixed(1);
    console.log(`  ${clock}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms`);
  }
}

/** In the page: the time from a click until `selector` has been drawn. */
async function timeClick(button, selector) {
  const start = performance.now();
  button.click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(selector));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

/** In the page: the time from the next press to the end of the style, layout and paint of the frame after it. */
function watchPress() {
  window.pressed = new Promise((resolve) => {
    const time = () => {
      const start = performance.now();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    };
    addEventListener('pointerdown', time, { capture: true, once: true });
  });
}

const server = await preview({ ...(process.argv[2] && { build: { outDir: process.argv[2] } }), preview: { port: 0 } });
const browser = await chromium.launch(existsSync('/usr/bin/chromium') ? { executablePath: '/usr/bin/chromium' } : {});
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.on('pageerror', (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  // The main thread's processor time holds steady on a busy computer, where elapsed time does not.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const worked = async () =>
    1000 * (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const measure = async (run) => {
    const before = await worked();
    return { elapsed: await run(), 'main thread': (await worked()) - before };
  };
  const timedClick = async (name, selector) => {
    const button = await page.getByRole('button', { name }).elementHandle();
    await page.waitForTimeout(500);
    return measure(() => button.evaluate(timeClick, selector));
  };

  const site = server.resolvedUrls.local[0];
  await page.goto(site);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText(/^Import a game/).click()]);
  await chooser.setFiles({ name: 'match.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await page.getByRole('region', { name: 'Result' }).waitFor();

  const [opening, replaying] = [[], []];
  for (let run = 0; run < OPENINGS; run++) {
    await page.waitForTimeout(500);
    await page.goto(`${site}#/library`);
    await page.reload();
    opening.push(await timedClick('Result', '.result'));
    replaying.push(await timedClick('Replay', '.timeline'));
  }
  report('Opening the stored match, on a newly loaded page', opening);
  report('Opening its replay', replaying);

  await page.waitForTimeout(1000);
  const { x, y, width, height } = await page.locator('.timeline-track').boundingBox();
  const scrubs = [];
  for (let scrub = 1; scrub <= SCRUBS; scrub++) {
    // The golden ratio makes every scrub a long jump, and spreads them evenly.
    await page.mouse.move(x + 1 + (width - 2) * ((scrub * 0.618034) % 1), y + height / 2);
    await page.evaluate(watchPress);
    scrubs.push(await measure(() => page.mouse.down().then(() => page.evaluate(() => window.pressed))));
    await page.mouse.up();
  }
  report('A scrub', scrubs);
} finally {
  await browser.close();
  await server.close();
}
