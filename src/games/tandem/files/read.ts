import { type GameMap, mapSchema } from '../../../engine/tandem/board/mapSchema';
import { type Pack, packSchema } from '../../../engine/tandem/pack/pack';
import { packFaults } from '../../../engine/tandem/pack/packFaults';
import { jsonText } from '../../../saves/jsonText';
import { type Edited, type FileInput, readAs, readEdited } from '../../../saves/readFile';
import { tandem } from './game';
import { type Roster, rosterSchema } from './roster';

export const readSoundPack = (file: FileInput): Edited<Pack> =>
  readEdited(readAs('rules', file, tandem), packSchema, packFaults);

/** A map of the right shape. Whether it can be played depends on the pack, and the editor can mend it. */
export const readMapFile = (file: FileInput): Edited<GameMap> => readEdited(readAs('map', file, tandem), mapSchema);

/** A row of the board to a line, so that a person can read it and diff it. */
export const writeMap = (map: GameMap): string => jsonText(mapSchema.parse(map));

export const readRosterFile = (file: FileInput): Edited<Roster> =>
  readEdited(readAs('roster', file, tandem), rosterSchema);
