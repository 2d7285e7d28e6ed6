import { expect, test } from 'vitest';
import { sum } from '../../src/engine/core/sum';
import { overchargeTrials } from '../../src/games/overcharge/trials/trials';
import { tandemTrials } from '../../src/games/tandem/trials/trials';
import type { BatchOf } from '../../src/sim/batch';
import type { Course } from '../../src/sim/course';
import { playGame } from '../../src/sim/playGame';
import type { Trials } from '../../src/sim/trials';
import { duels as overchargeDuels } from '../games/overcharge/trials/batches';
import { duels as tandemDuels } from '../games/tandem/trials/batches';

const bots: [{ name: 'veteran' }, { name: 'random' }] = [{ name: 'veteran' }, { name: 'random' }];

test.each<[string, Trials<any, any, any>, BatchOf]>([
  ['Tandem', tandemTrials, tandemDuels({ bots })],
  ['Overcharge', overchargeTrials, overchargeDuels({ bots })],
])('the course of a duel of %s, with the seats swapped, agrees with its result', (_, trials, batch) => {
  const { course, score, battles } = playGame(trials, batch, 2);
  const [{ died, stood, rounds }] = battles;
  const { causes, rounds: byRound, leaders, entered }: Course = course;
  expect(score[0]).not.toBe(score[1]);
  expect(course.score).toEqual(score);
  expect(leaders).toHaveLength(rounds - 1);
  for (const deaths of [causes, byRound]) expect(sum(Object.values(deaths).map(Number))).toBe(died.length);
  expect(entered).toContain(stood.at(-1));
});
