import { DECISION_KINDS } from '../../../../src/engine/ironsprue/model/decisions';
import { ironsprue } from '../../../../src/games/ironsprue/files/game';
import { brawlerCommand } from '../../../../src/games/ironsprue/trials/brawler';
import { testConformance } from '../../../support/conformance';
import { randomBattle } from '../../../support/randomBattle';
import { samplePack } from '../../../support/samplePack';

testConformance({
  game: ironsprue,
  // A battle has no picks, and no choice of end.
  decisionKinds: DECISION_KINDS.filter((kind) => !['team', 'swap', 'end'].includes(kind)),
  deal: (dice) => randomBattle(samplePack, dice),
  choose: (scene, side, options, dice) => brawlerCommand(scene, side, options as any, dice),
});
