import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { ALL_HEXES, colOf, rowOf } from '../../../../src/engine/core/hex';
import { boardOf, TERRAINS } from '../../../../src/engine/ironsprue/board/map';
import { TerrainLayer, TerrainSwatch } from '../../../../src/games/ironsprue/board/TerrainLayer';
import { type Feature, sketch } from '../../../engine/ironsprue/board/sketch';

const JUMBLE = ALL_HEXES.map((hex): Feature => [colOf(hex), rowOf(hex), '.fwslH.'.charAt(hex % 7), (hex % 13) % 10]);

test('H2: any mix of terrain and height is drawn, and two boards on a page share no ids', () => {
  const layer = createElement(TerrainLayer, { board: boardOf(sketch(JUMBLE)) });
  const markup = renderToStaticMarkup(createElement('svg', null, layer, layer));
  const ids = markup.match(/ id="[^"]+"/g) ?? [];
  expect(/NaN|Infinity|undefined/.test(markup)).toBe(false);
  expect(ids.length).toBeGreaterThan(0);
  expect(new Set(ids).size).toBe(ids.length);
});

test('H2: each terrain has a swatch of its own', () => {
  const swatches = TERRAINS.map((terrain) => renderToStaticMarkup(createElement(TerrainSwatch, { terrain })));
  expect(new Set(swatches).size).toBe(TERRAINS.length);
});
