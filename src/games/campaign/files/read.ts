import { type Pack, packSchema } from '../../../engine/campaign/pack/pack';
import { BadFile } from '../../../saves/badFile';
import { type Edited, FILE_KINDS, type FileInput, readAs, readEdited, type UserFile } from '../../../saves/readFile';
import { faultsOf } from './faults';
import { campaign } from './game';

export const readSoundPack = (file: FileInput): Edited<Pack> =>
  readEdited(readAs('rules', file, campaign), packSchema, (pack) => faultsOf(pack).map(({ message }) => message));

/** The campaign's maps are Ironsprue's. */
export function refuseDesign({ kind }: UserFile): never {
  throw new BadFile(`The campaign uses Ironsprue’s ${FILE_KINDS[kind]}s. Take "system" out of this one.`);
}
