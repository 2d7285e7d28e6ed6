// Opens a finished best of three nine times and scrubs it 40 times, timing each from the input to the end of the
// painted frame. It also gives the main thread's processor time, which holds steadier on a busy computer.
//
// A long jump mostly lands in another game. A scrub's first frame has the board and the dice; the log and the portraits
// follow it. Each scrub folds the events again from the start.
import { inBrowser, printTimes, timeClick } from './support/browser.js';
import { builtGames } from './support/built.js';

export const about = 'opening and scrubbing a finished best of three in Chromium';

const OPENINGS = 9;
const SCRUBS = 40;

/** In the page: the time from the next such event to the end of the style, layout and paint of the frame after it. */
function watchFor(type) {
  window.painted = new Promise((resolve) => {
    const time = () => {
      const start = performance.now();
      requestAnimationFrame(() =>
        scheduler.postTask(() => resolve(performance.now() - start), { priority: 'user-blocking' }),
      );
    };
    addEventListener(type, time, { capture: true, once: true });
  });
}

async function timeAll({ page, address, measure }) {
  const { text, record } = (await builtGames()).bestOfThree();
  const events = record.flatMap((entry) => entry.events).length;
  console.log(`Three games: ${record.length} decisions, ${events} events, ${Math.round(text.length / 1024)} kB`);

  const timedClick = async (name, selector) => {
    const button = await page.getByRole('button', { name }).elementHandle();
    await page.waitForTimeout(500);
    return measure(() => button.evaluate(timeClick, selector));
  };

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText(/^Import a game/).click()]);
  await chooser.setFiles({ name: 'match.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await page.getByRole('region', { name: 'Result' }).waitFor();

  const [opening, replaying] = [[], []];
  for (let run = 0; run < OPENINGS; run++) {
    await page.waitForTimeout(500);
    await page.goto(`${address}#/library`);
    await page.reload();
    opening.push(await timedClick('Result', '[aria-label=Result]'));
    replaying.push(await timedClick('Replay', '[aria-label=Timeline]'));
  }
  printTimes('Opening the stored match, on a newly loaded page', opening);
  printTimes('Opening its replay', replaying);

  await page.waitForTimeout(1000);
  const { x, y, width, height } = await page.locator('[aria-label=Timeline]').boundingBox();
  const pointAt = (share) => page.mouse.move(x + 1 + (width - 2) * share, y + height / 2);
  const timed = async (type, act) => {
    // Long enough for the portraits and the log to have followed the last one.
    await page.waitForTimeout(300);
    await page.evaluate(watchFor, type);
    return measure(() => act().then(() => page.evaluate(() => window.painted)));
  };
  const [jumps, drags] = [[], []];
  for (let scrub = 1; scrub <= SCRUBS; scrub++) {
    // The golden ratio makes every jump a long one, and spreads them evenly.
    const share = (scrub * 0.618034) % 1;
    await pointAt(share);
    jumps.push(await timed('pointerdown', () => page.mouse.down()));
    drags.push(await timed('pointermove', () => pointAt(Math.abs(share - 0.01))));
    await page.mouse.up();
  }
  printTimes('A long jump on the timeline', jumps);
  printTimes('A drag of a hundredth of it', drags);
}

export const run = () => inBrowser(timeAll);
