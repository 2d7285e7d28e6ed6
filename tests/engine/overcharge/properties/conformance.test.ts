import type { Command } from '../../../../src/engine/overcharge/model/commands';
import { overcharge } from '../../../../src/games/overcharge/files/game';
import { testConformance } from '../../../support/conformance';
import { anyBeginning, anyOption, overchargeSamplePack as pack } from '../../../support/overchargeSamplePack';

testConformance({
  game: overcharge,
  decisionKinds: ['end', 'deploy', 'pick', 'turn', 'reaction', 'repairs'],
  deal: (dice) => ({ pack, begin: anyBeginning(pack, dice) }),
  choose: (_scene, _side, options, dice) => anyOption(options as Command[], dice),
});
