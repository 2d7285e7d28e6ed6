import { readSoundPack } from '../../games/overcharge/files/read';
import { standardPack } from '../../games/overcharge/files/standardPack';
import { packReader } from '../packReader';

export const packAt = packReader(standardPack, readSoundPack);
