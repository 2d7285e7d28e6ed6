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

test('an event holds the highest scores and the strongest Brace that a pack can give', () => {
  const events = [
    { type: 'braced', unit: 0, amount: 99 + 13 * 9 },
    { type: 'scored', side: 0, points: 30 * 99, cause: 'terminal', mech: null },
    { type: 'duelEnded', score: [20 * 30 * 99, 0], hpShare: [0, 0], routed: null },
  ];
  expect(events.map((event) => overcharge.rules.schemas.event.parse(event))).toEqual(events);
});
