import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { soakGame } from '../../../../src/games/tandem/trials/soakGame';
import { packWith, WHOLE_PACK } from '../../../saves/tandemSamples';
import { oddPack } from './oddPack';

test.each(['a', 'b', 'c', 'd'])('a pack with no fault can be played, however odd its values: seed %s', (seed) => {
  const pack = oddPack(WHOLE_PACK, seededDice(seed), 120);
  const short = { ...pack, missions: pack.missions.slice(0, 2) };
  expect(soakGame(short, seed, 'duel').failure).toBeNull();
  if (short.missions.length > 0) expect(soakGame(short, seed, 'career').failure).toBeNull();
});

test('T13: a save opens though its pack makes a long shot’s modifier run to hundreds', () => {
  const pack = packWith(({ numbers }) => Object.assign(numbers.attack, { pastRange: -99, longestRange: 4 }));
  const { save, failure } = soakGame(pack, 'steep', 'duel');
  expect([failure, /"range","amount":-\d{3}/.test(JSON.stringify(save.record))]).toEqual([null, true]);
});
