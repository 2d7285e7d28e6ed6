// Tandem's previews, timed as `previews.js` times Ironsprue's. From a level 2 duel between two veteran bots on each map, it
// takes a few turns for each kind. It points at up to ten squares in reach, at each enemy that can be attacked, and at
// ten squares with an Airstrike in hand.
import { inBrowser } from './support/browser.js';
import { builtTandemPlay } from './support/built.js';
import { timeHovers } from './support/hovers.js';

export const about = 'Tandem’s routes, odds and Order shapes in Chromium, against 16.7 ms';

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

export const run = () => inBrowser(async (session) => timeHovers(session, (await builtTandemPlay()).positions, KINDS));
