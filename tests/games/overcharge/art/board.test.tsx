import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { hexAt } from '../../../../src/engine/core/hex';
import { boardOf } from '../../../../src/engine/overcharge/board/map';
import { copyState } from '../../../../src/engine/overcharge/model/state';
import { geometryOf } from '../../../../src/games/overcharge/board/layout';
import { MapThumb } from '../../../../src/games/overcharge/board/MapThumb';
import { TokenLabel } from '../../../../src/games/overcharge/board/Token';
import { standardPack } from '../../../../src/games/overcharge/files/standardPack';
import { mapOf } from '../../../support/overchargeGame';
import { duel } from '../../../support/overchargeStage';

test('a small map numbers its hexes as the engine does, and ends at its own edge', () => {
  const board = boardOf(mapOf(Array(6).fill('.......')));
  const { centreOf, cellUnder, neighbourOf, middle } = geometryOf(board);
  expect(board.hexes.map((hex) => cellUnder(centreOf(hex)))).toEqual(board.hexes);
  expect(cellUnder(centreOf(hexAt(7, 2)))).toBeNull();
  expect([neighbourOf(hexAt(6, 2), [1, 0]), neighbourOf(hexAt(6, 2), [0, 1]), middle]).toEqual([
    null,
    hexAt(6, 3),
    hexAt(3, 3),
  ]);
});

test.for(standardPack.maps)('$name is drawn with all its things, in few enough elements to pan', (map) => {
  const markup = renderToStaticMarkup(<MapThumb map={map} />);
  expect(markup).not.toContain('NaN');
  expect(markup.split('data-thing=')).toHaveLength(map.things.length + 1);
  expect(markup.match(/<\w/g)!.length).toBeLessThan(200 + 30 * map.things.length);
});

test('a token tells a screen reader all that it shows', () => {
  const { pack, state: staged } = duel('a p . .\n. . . .\n. . . .\n. . . .');
  const state = copyState(staged);
  Object.assign(state.units[0]!, { damage: 3, heat: 4 });
  state.units[1]!.owed = 1;
  const { hp } = state.units[0]!.spec;
  expect(renderToStaticMarkup(<TokenLabel scene={{ pack, state }} unit={state.units[0]!} name="Ratter" />)).toContain(
    `Ratter at A1, Pilot inside, ${hp - 3} of ${hp} HP, Heat 4 of 3, owes 1 AP, Over its Heat Cap, Engaged`,
  );
});
