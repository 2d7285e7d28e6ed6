import { ironsprueRules } from '../../../../src/engine/ironsprue/rules';
import { deepStrictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { anyOf, seededDice } from '../../../../src/engine/core/dice';
import { evolve } from '../../../../src/engine/ironsprue/evolve';
import { emptyState } from '../../../../src/engine/ironsprue/model/state';
import { step } from '../../../../src/engine/core/step';
import type { BrawlTurn } from '../../../../src/games/ironsprue/trials/soakGame';
import { expectEverythingIn, playMatch } from './coverage';

const MATCHES = 200;
const CHECK_EVERY = 5;

/** Follows a match through its events as a file would carry them, and tries an option that the player did not take. */
function follower(seed: string) {
  const folded = emptyState();
  const dice = seededDice(`${seed} options`);
  return ({ scene, options, save }: BrawlTurn) => {
    for (const event of JSON.parse(JSON.stringify(save.record.at(-1)!.events))) evolve(folded, event);
    if (save.record.length % CHECK_EVERY !== 0) return;
    deepStrictEqual(scene.state, folded);
    expect(step(ironsprueRules, scene, scene.state.decisions, anyOf(options, dice), dice).refusal).toBeNull();
  };
}

test('hundreds of random matches end, stay the fold of their events, and reach every kind of choice', async () => {
  const matches = [];
  for (let count = 0; count < MATCHES; count++) {
    const seed = String(1000 + count);
    const { state, reached } = playMatch(seed, follower(seed));
    expect(state.phase).toBe('over');
    matches.push({ reached });
    // Lets the test runner hear from this worker.
    await new Promise(setImmediate);
  }
  expectEverythingIn(matches);
});
