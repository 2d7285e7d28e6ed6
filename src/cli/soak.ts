import { standardPack } from '../games/ironsprue/files/standardPack';
import { soakGame } from '../games/ironsprue/trials/soakGame';
import { soak } from './soakProgram';
import { processTerminal } from './terminal';

process.exitCode = await soak(process.argv.slice(2), processTerminal(), (seed) => soakGame(standardPack, seed));
