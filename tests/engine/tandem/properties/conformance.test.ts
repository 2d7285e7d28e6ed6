import { anyOf } from '../../../../src/engine/core/dice';
import { pendingDecision } from '../../../../src/engine/tandem/flow/decision';
import type { Unit } from '../../../../src/engine/tandem/model/unit';
import { dealCrews } from '../../../../src/games/tandem/bots/deal';
import { randomAnswer } from '../../../../src/games/tandem/bots/random';
import { tandem } from '../../../../src/games/tandem/files/game';
import { testConformance } from '../../../support/conformance';
import { PLAYERS as players } from '../../../support/tandemGame';
import { tandemSamplePack as pack } from '../../../support/tandemSamplePack';

function disguised(unit: Unit): Unit {
  const secret = unit.veil.secret && { secret: { effect: 'frenzy', amount: 9 } as const };
  const block = unit.veil.block && {
    prowess: 19,
    metal: 77,
    heat: 55,
    move: 9,
    trait: 'plating' as const,
    systems: [],
  };
  return { ...unit, spec: { ...unit.spec, ...secret, ...block }, orders: block ? ['airstrike'] : unit.orders };
}

testConformance({
  game: tandem,
  decisionKinds: [
    'muster',
    'loadout',
    'deploy',
    'declare',
    'turn',
    'overwatch',
    'blow',
    'repairs',
    'repairChoice',
    'refit',
  ],
  deal(dice) {
    if (dice.roll(2, 'choice') === 1)
      return { pack, begin: { type: 'beginCareer', players, crews: anyOf([2, 3], dice), dealt: null } };
    const level = anyOf([0, 2, 4, 4], dice);
    const duels = anyOf([1, 2] as const, dice);
    return {
      pack,
      begin: { type: 'beginDuel', players, map: 'pit', level, duels, dealt: [dealCrews(pack, level, 2, dice), null] },
    };
  },
  choose: (scene, _side, _options, dice) => randomAnswer(scene, pendingDecision(scene)!, dice),
  withOtherSecrets: (state) => ({ ...state, units: state.units.map(disguised) }),
});
