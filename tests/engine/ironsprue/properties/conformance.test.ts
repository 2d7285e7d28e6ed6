import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { step } from '../../../../src/engine/core/step';
import { DECISION_KINDS } from '../../../../src/engine/ironsprue/model/decisions';
import { ironsprueRules } from '../../../../src/engine/ironsprue/rules';
import { ironsprue } from '../../../../src/games/ironsprue/files/game';
import { brawlerCommand } from '../../../../src/games/ironsprue/trials/brawler';
import { randomMatch } from '../../../../src/games/ironsprue/trials/randomMatch';
import { testConformance } from '../../../support/conformance';
import { samplePack } from '../../../support/samplePack';
import { skirmish } from '../../../support/skirmish';
import { coveringMatches, expectEverythingIn } from './coverage';

testConformance({
  game: ironsprue,
  decisionKinds: DECISION_KINDS,
  // The suite plays these just as the soak does, so it too reaches every command and every option.
  seeds() {
    const matches = coveringMatches();
    expectEverythingIn(matches);
    return matches.map(({ save }) => save.seed);
  },
  deal: (dice) => randomMatch(samplePack, dice),
  choose: (scene, side, options, dice) => brawlerCommand(scene, side, options as any, dice),
  isSecret: ({ state }, { kind }) => (kind === 'team' || kind === 'swap') && state.phase === 'picks',
});

test('a field that a command does not have is ignored, and a number that is none is refused', () => {
  const { game, R, B } = skirmish('R . B', { R: { rightHand: 'rifle', leftHand: 'rifle' } });
  const outcomeOf = (given: any) => step(ironsprueRules, game, game.state.decisions, given, seededDice('barrage'));
  const barrage = (more = {}) => ({
    type: 'barrage',
    volleys: ['rightHand', 'leftHand'].map((weapon) => ({ weapon, ammo: 'standard', target: B.id, ...more })),
  });
  expect(outcomeOf(barrage()).refusal).toBeNull();
  expect(outcomeOf(barrage({ part: 'core' }))).toEqual(outcomeOf(barrage()));
  expect(outcomeOf({ type: 'move', route: [R.hexAfter('e'), NaN] }).refusal?.code).toBe('malformed');
});
