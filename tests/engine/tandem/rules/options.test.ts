import { expect, test } from 'vitest';
import { anyOf, seededDice } from '../../../../src/engine/core/dice';
import { prospectOf } from '../../../../src/engine/core/prospect';
import { step } from '../../../../src/engine/core/step';
import { ACTION_TYPES } from '../../../../src/engine/tandem/model/commands';
import { tandemRules } from '../../../../src/engine/tandem/rules';
import { dealCrews } from '../../../../src/games/tandem/bots/deal';
import { PLAYERS as players } from '../../../support/tandemGame';
import { tandemSamplePack } from '../../../support/tandemSamplePack';
import { duel } from '../../../support/tandemStage';

test('the options of seeded games hold every Action, and each is a real choice that is accepted', () => {
  const pack = {
    ...tandemSamplePack,
    numbers: { ...tandemSamplePack.numbers, duel: { crews: 2, rounds: 6, beaconPoints: 2, killPoints: 1 } },
  };
  const offered = new Set<string>();
  const missing = () => ACTION_TYPES.filter((type) => !offered.has(type));
  for (let seed = 0; seed < 8 || (seed < 200 && missing().length > 0); seed++) {
    const dice = seededDice(`options ${seed}`);
    const dealt = [0, 1].map(() => dealCrews(pack, 4, 2, dice));
    let command: any =
      seed % 4
        ? { type: 'beginDuel', players, map: 'pit', level: 4, duels: 1, dealt }
        : { type: 'beginCareer', players, crews: 2, dealt: null };
    for (let state = tandemRules.empty(); ;) {
      ({ state } = step(tandemRules, { pack, state }, state.decisions, command, dice) as any);
      const { decision } = prospectOf(tandemRules, { pack, state });
      if (!decision) break;
      const options = tandemRules.options({ pack, state }, decision);
      expect([options.length > 1, options.filter((option) => tandemRules.refusal({ pack, state }, option))]).toEqual([
        true,
        [],
      ]);
      const types = [...new Set(options.map(({ type }) => type))];
      for (const type of types) offered.add(type);
      const type = anyOf(types, dice);
      command = anyOf(
        options.filter((option) => option.type === type),
        dice,
      );
    }
  }
  expect(missing()).toEqual([]);
});

test('a saved choice that has no answer under the pack is named as an obstacle', () => {
  const { pack, state } = duel('a x');
  const stuck = { pack: { ...pack, chassis: [] }, state: { ...state, phase: 'muster' as const, crews: [] } };
  expect(prospectOf(tandemRules, stuck).obstacle).toMatch(/no answer/);
});

test('a Reaction and a result are never taken back', () => {
  const sealed = (['overwatch', 'blow', 'turn', 'declare'] as const).map((kind) =>
    tandemRules.sealsUndo({ kind } as any),
  );
  const results = ['duelEnded', 'battleEnded', 'matchEnded', 'roundEnded'].map((type) =>
    tandemRules.isResult({ type } as any),
  );
  expect([sealed, results]).toEqual([
    [true, true, false, false],
    [true, true, true, false],
  ]);
});
