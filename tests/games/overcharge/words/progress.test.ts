import { expect, test } from 'vitest';
import { halfTime } from '../../../../src/games/overcharge/words/progress';
import { duel } from '../../../support/overchargeStage';

function afterFirst(routed: 0 | 1 | null) {
  const { state } = duel('a . p');
  const duelResults = [{ score: [9, 4], hpShare: [0, 0], routed }];
  return halfTime({ ...state, duelResults, battle: { ...state.battle, stage: 'over' } } as typeof state);
}

test('O34: between two duels the next opener is named, and a rout leads whatever the points', () => {
  expect(afterFirst(null)).toEqual([[9, 4], 'Cobalt opens the next, and the scores are added.']);
  expect(afterFirst(0)).toEqual([[0, 1], 'Ember was routed, which counts before points. Cobalt opens the next.']);
});
