import firstRelease from '../../../rules/ironsprue/first-release.json' with { type: 'json' };
import { readSoundPack } from '../../games/ironsprue/files/read';
import { standardPack } from '../../games/ironsprue/files/standardPack';
import { packReader } from '../packReader';

export const packAt = packReader(standardPack, readSoundPack, [firstRelease]);
