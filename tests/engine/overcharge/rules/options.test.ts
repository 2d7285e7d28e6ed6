import { expect, test } from 'vitest';
import { seededDice } from '../../../../src/engine/core/dice';
import { prospectOf } from '../../../../src/engine/core/prospect';
import { ACTION_TYPES } from '../../../../src/engine/overcharge/model/commands';
import { overchargeRules as rules } from '../../../../src/engine/overcharge/rules';
import { carryOut } from '../../../../src/sim/playOut';
import { anyBeginning, anyOption, overchargeSamplePack as pack } from '../../../support/overchargeSamplePack';

test('the options of seeded games hold every action, and each is a real choice that is accepted', () => {
  const missing = new Set<string>(ACTION_TYPES);
  for (let seed = 0; seed < 6 || (seed < 300 && missing.size > 0); seed++) {
    const dice = seededDice(`options ${seed}`);
    const play = { pack, state: rules.empty(), dice, events: [] };
    carryOut(rules, play, anyBeginning(pack, dice));
    for (let decision; (decision = prospectOf(rules, play).decision);) {
      const options = rules.options(play, decision);
      expect([options.length > 1, options.filter((option) => rules.refusal(play, option))]).toEqual([true, []]);
      for (const { type } of options) missing.delete(type);
      carryOut(rules, play, anyOption(options, dice));
    }
  }
  expect([...missing]).toEqual([]);
});
