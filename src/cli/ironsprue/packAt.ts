import type { Pack } from '../../engine/ironsprue/pack/pack';
import { readSoundPack } from '../../games/ironsprue/files/read';
import { standardPack } from '../../games/ironsprue/files/standardPack';
import { editedAt } from '../fromFile';
import type { Terminal } from '../terminal';

/** With no path, the standard pack. */
export const packAt = async (path: string | undefined, terminal: Terminal): Promise<Pack> =>
  path === undefined ? standardPack : editedAt(path, readSoundPack, terminal);
