import { expect } from 'vitest';
import { goalSchema } from '../../../../src/engine/ironsprue/battle/setup';
import { DECISION_KINDS } from '../../../../src/engine/ironsprue/model/decisions';
import type { Ironsprue } from '../../../../src/engine/ironsprue/types';
import { ironsprue } from '../../../../src/games/ironsprue/files/game';
import { brawlerCommand } from '../../../../src/games/ironsprue/trials/brawler';
import { playMatches, type Subject, testConformance } from '../../../support/conformance';
import { randomBattle } from '../../../support/randomBattle';
import { samplePack } from '../../../support/samplePack';
import { BATTLE_COMMANDS } from './coverage';

const battles: Subject<Ironsprue> = {
  game: ironsprue,
  // A battle has no picks, and no choice of end.
  decisionKinds: DECISION_KINDS.filter((kind) => !['team', 'swap', 'end'].includes(kind)),
  deal: (dice) => randomBattle(samplePack, dice),
  choose: (scene, side, options, dice) => brawlerCommand(scene, side, options as any, dice),
};

const GOALS = goalSchema.options.map(({ shape }) => shape.kind.value);
const EVERYTHING = [
  ...battles.decisionKinds.map((kind) => `decision ${kind}`),
  ...GOALS.map((kind) => `goal ${kind}`),
  ...BATTLE_COMMANDS,
  'mechExited',
];

/** Only those battles that reach something new, until all has been reached. */
function seeds() {
  const [wanted, kept] = [new Set(EVERYTHING), [] as string[]];
  for (let seed = 0; seed < 300 && wanted.size > 0; seed++) {
    const turns = playMatches({ ...battles, seeds: () => [String(seed)] })[0]!;
    const { record } = turns.at(-1)!.after.save;
    const reached = [
      `goal ${(record[0]!.command as any).setup.goal.kind}`,
      ...turns.map(({ decision }) => `decision ${decision.kind}`),
      ...record.flatMap(({ command, events }) => [command, ...events].map(({ type }) => type)),
    ];
    if (reached.filter((each) => wanted.delete(each)).length > 0) kept.push(String(seed));
  }
  expect([...wanted]).toEqual([]);
  return kept;
}

testConformance({ ...battles, seeds });
