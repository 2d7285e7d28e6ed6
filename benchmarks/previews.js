// Takes up to four positions from each of three Quick games between two veteran bots. In each it points at up to ten
// hexes in reach, points at and clicks each enemy that can be shot, and presses Fire, Barrage and Aimed Shot.
//
// Each input is timed to the end of the frame that shows the answer, so style, layout and paint count, and so does the
// first, cold use. The main thread's time leaves out the wait for that frame. Long odds count as shown once their
// first, rough figures are.
import { inBrowser, printTimes } from './support/browser.js';
import { builtPlay } from './support/built.js';
import { some, timeInput } from './support/input.js';
import { openSave, still } from './support/table.js';

export const about = 'the route preview and the odds in Chromium, against 16.7 ms and 200 ms';

const GAMES = 3;
const POSITIONS = 4;
const HOVERS = 10;

async function timeAll({ page, measure }) {
  const { positions } = await builtPlay();
  const [routes, hits, panels, others] = [[], [], [], []];
  const timed = (input) => measure(() => page.evaluate(timeInput, input));
  const cancel = async () => {
    await page.keyboard.press('Escape');
    await still(page);
  };
  for (let game = 0; game < GAMES; game++) {
    for (const { text, decisions, ends, targets, keys } of some(positions(game), POSITIONS)) {
      await openSave(page, text);
      await page.locator(`[data-decisions="${decisions}"]`).waitFor();
      await still(page);
      for (const spot of some(ends, HOVERS))
        routes.push(await timed({ type: 'pointermove', spot, wanted: '[data-testid=route]' }));
      for (const spot of targets) {
        hits.push(await timed({ type: 'pointermove', spot, wanted: '[data-testid=callout] b', saying: 'to hit' }));
        panels.push(await timed({ type: 'click', spot, wanted: '[data-testid=chance]' }));
        await cancel();
      }
      for (const key of ['f', ...keys]) {
        others.push(await timed({ key, wanted: '[data-testid=chance]', whole: true }));
        await cancel();
      }
    }
  }
  printTimes(`Route preview, ${routes.length} hexes (aim: 16.7 ms at the 95th percentile)`, routes);
  printTimes(`Hit odds on pointing, ${hits.length} targets (the same aim)`, hits);
  printTimes('The shot panel, on clicking one', panels);
  printTimes(`All the odds of Fire, Barrage and Aimed Shot, ${others.length} attacks (aim: 200 ms elapsed)`, others);
}

export const run = () => inBrowser(timeAll);
