import { expect, test } from 'vitest';
import { hexAt } from '../../../../src/engine/core/hex';
import { areaOf, areaTakesIn } from '../../../../src/engine/overcharge/board/areas';
import { siteIn } from '../../../../src/engine/overcharge/board/site';
import { duel } from '../../../support/overchargeStage';

const PICTURE = `a . . . . . . . .
  . . w . . . W . .
  . . . . w w . . .
  . W . . . . . . .
  . . . . . w . . .
  . . . . . . . . p`;

test('O13: asking whether an area takes in one hex agrees with laying it out, among walls', () => {
  const game = duel(PICTURE);
  const site = siteIn(game);
  for (const weapon of game.pack.weapons.filter(({ area }) => area !== 'single'))
    for (const start of [hexAt(0, 0), hexAt(3, 2), hexAt(4, 3)])
      for (const direction of [0, 1, 2, 3, 4, 5]) {
        const asked = site.board.hexes.filter((hex) => areaTakesIn(site, weapon, start, direction, hex));
        expect(new Set(asked)).toEqual(new Set(areaOf(site, weapon, start, direction)));
      }
});
