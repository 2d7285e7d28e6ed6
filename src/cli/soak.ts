import { standardPack } from '../games/ironsprue/files/standardPack';
import { soakGame } from '../games/ironsprue/trials/soakGame';
import { overchargeSoak } from './overcharge/soak';
import { soak } from './soakProgram';
import { tandemSoak } from './tandem/soak';
import { processTerminal } from './terminal';

const args = process.argv.slice(2);

process.exitCode = await soak(args, processTerminal(), (seed) => soakGame(standardPack, seed), [
  tandemSoak,
  overchargeSoak,
]);
