import { readSoundPack } from '../../games/tandem/files/read';
import { standardPack } from '../../games/tandem/files/standardPack';
import { packReader } from '../packReader';

export const packAt = packReader(standardPack, readSoundPack);
