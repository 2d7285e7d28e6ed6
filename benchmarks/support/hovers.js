import { printTimes } from './browser.js';
import { some, timeInput } from './input.js';
import { openSave, still } from './table.js';

const GAMES = 3;
const HOVERS = 10;

/**
 * Times each kind of preview in a few `turns` of each of three games, by pointing at up to ten of a position's `spots`.
 * `prepare` readies the table, and the rest of a kind is for `timeInput`.
 */
export async function timeHovers({ page, measure }, positions, kinds) {
  const games = Array.from({ length: GAMES }, (_, game) => positions(game));
  for (const { name, turns, spots, prepare, ...shown } of kinds) {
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
