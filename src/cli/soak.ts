import { standardPack } from '../saves/standardPack';
import { soakGame } from '../sim/soakGame';
import { soak } from './soakProgram';
import { processTerminal } from './terminal';

process.exitCode = await soak(process.argv.slice(2), processTerminal(), (seed) => soakGame(standardPack, seed));
