import { renderToStaticMarkup as markup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { circle, squareAt } from '../../../../src/engine/core/square';
import { boardOf } from '../../../../src/engine/tandem/board/map';
import { freshUnit } from '../../../../src/engine/tandem/model/unit';
import { targetSpec } from '../../../../src/games/tandem/bench/specs';
import { MarkTags } from '../../../../src/games/tandem/board/ground/Marks';
import { GroundLayer } from '../../../../src/games/tandem/board/GroundLayer';
import { TerrainLayer } from '../../../../src/games/tandem/board/TerrainLayer';
import { TokenLabel } from '../../../../src/games/tandem/board/Token';
import { frozenTandemPack as pack } from '../../../support/tandemGame';

const bear = { ...freshUnit(0, 1, targetSpec(pack, pack.chassis[0])), square: 33, damage: 7, heatSpent: 2 };
const label = (change: object, name = 'Bear') =>
  markup(<TokenLabel pack={pack} unit={{ ...bear, ...change }} name={name} />);
const texts = (html: string) => [...html.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text);

test('a token tells its Metal, its Heat and its conditions', () => {
  expect(label({ prone: true, target: true })).toContain(
    'data-cell="33" role="img" aria-label="Bear, marked by the goal, 5 of 12 Metal, 4 of 6 Heat, Prone"',
  );
});

test('T18: the token of a veiled enemy shows only whether it is under half Metal', () => {
  const veil = { block: true, secret: true };
  expect(label({ veil, damage: 1, heatSpent: 5, spec: { ...bear.spec, metal: 999 } })).toBe(label({ veil }));
  expect(texts(label({ veil, underHalf: true }))).toEqual(['Bear', 'under half']);
});

test('a long name keeps the number that tells it from its namesakes', () => {
  expect(texts(label({}, 'Pumping Station 2'))).toEqual(['Pumping … 2']);
});

test('T30: a marked Order says when it lands, and two on one square do not hide each other', () => {
  const mark = { order: 'airstrike', by: 0, side: 0 as const, squares: circle(squareAt(8, 8), 3), round: 2 };
  const html = markup(<MarkTags pack={pack} battle={{ round: 2, marks: [mark, { ...mark, round: 3 }] }} />);
  expect(texts(html)).toEqual(['Airstrike', 'lands before Slow', 'Airstrike', 'lands next round']);
  expect(new Set(html.match(/translate\([^)]*\)/g)).size).toBe(2);
});

test('T11: only a wreck with something to give has the sign of salvage', () => {
  const wrecks = [[], null].map((salvage, square) => ({ square, unit: square, drawing: 'bear', salvage }));
  const ground = { smoke: [], fires: [], covers: [], turrets: [], crates: [], wrecks };
  const html = markup(<GroundLayer pack={pack} battle={{ round: 1, marks: [], ground }} />);
  expect(html.match(/data-ground="(wreck|salvage)"/g).map((found) => found.slice(13, -1))).toEqual([
    'wreck',
    'salvage',
    'wreck',
  ]);
});

test('the largest and busiest map takes no more paths than the smallest', () => {
  const paths = (terrain: string[]) =>
    markup(<TerrainLayer board={boardOf({ ...pack.maps[0], terrain })} />).split('<path').length;
  const busy = Array.from({ length: 24 }, (_, row) => 'Wlrf12EB.'.repeat(7).slice(row, row + 32));
  expect(paths(busy)).toBe(paths(Array(6).fill('......')));
});
