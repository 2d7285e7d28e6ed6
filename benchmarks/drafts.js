// Overcharge's previews, timed as `aiming.js` times Tandem's, for a Size 4 and for smaller mechs. From a duel between two
// veteran bots on each map it takes the start of a few turns for each kind. It points at up to ten hexes in reach, at each
// enemy, and at ten hexes among the enemies with a Line, a Cone or a Blast in hand.
import { inBrowser } from './support/browser.js';
import { builtOverchargePlay } from './support/built.js';
import { timeHovers } from './support/hovers.js';

export const about = 'Overcharge’s routes, threats, odds and areas in Chromium, for a Size 4 too, against 16.7 ms';

const PREVIEWS = [
  { name: 'A route and its threats', turns: 2, spots: 'ends', wanted: '[data-testid=route]' },
  { name: 'A Fight and the way to it', turns: 5, spots: 'targets', wanted: '[data-testid=board-sheet]' },
  {
    name: 'An area and its odds',
    turns: 2,
    spots: 'starts',
    prepare: (page, { weapon }) => page.getByRole('button', { name: weapon, exact: true }).click({ force: true }),
    wanted: '[data-testid=board-sheet]',
  },
];

const KINDS = PREVIEWS.flatMap((preview) =>
  [true, false].map((largest) => ({
    ...preview,
    name: `${preview.name}, ${largest ? 'Size 4' : 'smaller'}`,
    spots: (position) => ((position.size === 4) === largest ? position[preview.spots] : []),
  })),
);

export const run = () =>
  inBrowser(async (session) => timeHovers(session, (await builtOverchargePlay()).positions, KINDS));
