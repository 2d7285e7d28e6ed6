// Tandem's previews, timed as `previews.js` times Ironsprue's. From a level 2 duel between two veteran bots on each map, it
// takes a few turns for each kind. It points at up to ten squares in reach, at each enemy that can be attacked, and at
// ten squares with an Airstrike in hand.
import { inBrowser, printTimes } from './support/browser.js';
import { builtTandemPlay } from './support/built.js';
import { some, timeInput } from './support/input.js';
import { openSave, still } from './support/table.js';

export const about = 'Tandem’s routes, odds and Order shapes in Chromium, against 16.7 ms';

const GAMES = 3;
const HOVERS = 10;

const KINDS = [
  { name: 'Route preview', turns: 3, spots: ({ ends }) => ends, wanted: '[data-testid=route]' },
  {
    name: 'Odds on pointing',
    turns: 6,
    spots: ({ targets }) => targets,
    wanted: '[data-testid=board-sheet]',
    saying: 'Direct Hit',
  },
  {
    name: 'An Order’s shape',
    turns: 2,
    spots: ({ order, squares }) => (order ? squares : []),
    prepare: (page, { order }) => page.getByRole('button', { name: order }).first().click(),
    wanted: '[data-testid=shape]',
  },
];

async function timeAll({ page, measure }) {
  const { positions } = await builtTandemPlay();
  const games = Array.from({ length: GAMES }, (_, game) => positions(game));
  for (const { name, turns, spots, prepare, ...shown } of KINDS) {
    const times = [];
    const suits = (position) => spots(position).length > 0;
    for (const position of games.flatMap((game) => some(game.filter(suits), turns))) {
      await openSave(page, position.text());
      await page.locator(`[data-decisions="${position.decisions}"]`).waitFor();
      await prepare?.(page, position);
      await still(page);
      for (const spot of some(spots(position), HOVERS))
        times.push(await measure(() => page.evaluate(timeInput, { type: 'pointermove', spot, ...shown })));
    }
    printTimes(`${name}, ${times.length} times (aim: 16.7 ms at the 95th percentile)`, times);
  }
}

export const run = () => inBrowser(timeAll);
