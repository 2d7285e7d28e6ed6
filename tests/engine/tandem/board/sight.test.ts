import { expect, test } from 'vitest';
import { hasSight } from '../../../../src/engine/tandem/board/ground';
import { boardIn } from '../../../../src/engine/tandem/scene';
import { standardPack } from '../../../../src/games/tandem/files/standardPack';
import { duel } from '../../../support/tandemStage';

test.each(standardPack.maps)('T3 sight is mutual for every pair of squares on $name, with smoke and without', (map) => {
  const { pack, state } = duel('a x');
  const board = boardIn({ pack: { ...pack, maps: [{ ...map, id: 'test' }] }, state });
  const smoke = board.squares.filter((square) => square % 11 === 0).map((square) => ({ square, until: 1 }));
  for (const ground of [state.battle!.ground, { ...state.battle!.ground, smoke }]) {
    const scene = { pack: { ...pack, maps: [board.map] }, state: { ...state, battle: { ...state.battle!, ground } } };
    const seen = board.squares.map((from) => board.squares.map((to) => hasSight(scene, from, to)));
    expect(seen.flatMap((row, from) => row.filter((sees, to) => sees !== seen[to]![from]))).toEqual([]);
    expect(new Set(seen.flat()).size).toBe(2);
  }
});
