import { whyTorn } from '../../../engine/overcharge/board/mapFaults';
import { type GameMap, mapSchema } from '../../../engine/overcharge/board/mapSchema';
import { type Pack, packSchema } from '../../../engine/overcharge/pack/pack';
import { type Edited, type FileInput, readAs, readEdited } from '../../../saves/readFile';
import { faultsOf } from './faults';
import { overcharge } from './game';

export const readSoundPack = (file: FileInput): Edited<Pack> =>
  readEdited(readAs('rules', file, overcharge), packSchema, (pack) => faultsOf(pack).map(({ message }) => message));

function tornFaults(map: GameMap): string[] {
  const torn = whyTorn(map);
  return torn ? [`${torn.text}.`] : [];
}

/** A map whose parts agree. Whether it can be played depends on the pack, and the editor can mend it. */
export const readMapFile = (file: FileInput): Edited<GameMap> =>
  readEdited(readAs('map', file, overcharge), mapSchema, tornFaults);
