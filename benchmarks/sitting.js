// Two bots play ten rematches at Instant speed, so with no effects or sound. After each, this collects the garbage and
// reads the page's heap, nodes and listeners. Nodes and listeners should stay level. The workers' heaps are not
// counted.
import { inBrowser } from './support/browser.js';
import { builtPlay } from './support/built.js';
import { openSave } from './support/table.js';

export const about = 'the page’s memory over ten games in a row in Chromium';

const GAMES = 10;
const BOT = { kind: 'bot', bot: 'veteran' };

export const run = () =>
  inBrowser(async ({ page }) => {
    const { veteranGame, writeSave } = await builtPlay();
    const devtools = await page.context().newCDPSession(page);
    await page.evaluate(() => localStorage.setItem('ironsprue/pace', 'instant'));
    await page.reload();
    await openSave(page, writeSave({ ...veteranGame(0)[0].save, seats: [BOT, BOT] }));
    // An element that the benchmark has held would be counted as a leak, so it looks from inside the page.
    const over = () => {
      [...document.querySelectorAll('button')]
        .find(({ textContent }) => textContent.startsWith('To the table'))
        ?.click();
      return document.querySelector('[data-testid=play-on]') !== null;
    };
    for (let game = 1; game <= GAMES; game++) {
      await page.waitForFunction(over, null, { timeout: 600_000, polling: 250 });
      await devtools.send('HeapProfiler.collectGarbage');
      await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize } = await devtools.send('Runtime.getHeapUsage');
      const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
      console.log(`Game ${game}: ${(usedSize / 2 ** 20).toFixed(1)} MB, ${nodes} nodes, ${jsEventListeners} listeners`);
      await page.evaluate(() => document.querySelector('[data-testid=play-on]').click());
    }
  });
