import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { overcharge } from '../../../../src/games/overcharge/files/game';
import { readSaveOf } from '../../../../src/saves/readFile';
import { WHOLE_PACK } from '../../../saves/overchargeSamples';
import { oddPack, playedOn } from './oddPack';

test.each(['a', 'b', 'c'])('a pack at the limits of its numbers plays, and its save opens: seed %s', (seed) => {
  const { save, state } = playedOn(oddPack(WHOLE_PACK, seededDice(seed), 50), seed, 'random', 200);
  expect(readSaveOf(overcharge, JSON.stringify(save)).state).toEqual(state);
});
