import { standardPack } from '../../games/tandem/files/standardPack';
import { MODES } from '../../games/tandem/trials/batch';
import { soakGame } from '../../games/tandem/trials/soakGame';
import { soakOf } from '../soakProgram';

export const tandemSoak = soakOf('tandem', standardPack, MODES, soakGame);
