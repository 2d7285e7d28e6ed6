import { standardPack } from '../../games/overcharge/files/standardPack';
import { MODES } from '../../games/overcharge/trials/batch';
import { soakGame } from '../../games/overcharge/trials/soakGame';
import { soakOf } from '../soakProgram';

export const overchargeSoak = soakOf('overcharge', standardPack, MODES, soakGame);
