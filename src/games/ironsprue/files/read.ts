import { type GameMap, mapSchema } from '../../../engine/ironsprue/board/mapSchema';
import { mapFaults } from '../../../engine/ironsprue/board/mapFaults';
import { packFaults } from '../../../engine/ironsprue/build/packFaults';
import { type Pack, packSchema } from '../../../engine/ironsprue/pack/pack';
import type { Ironsprue } from '../../../engine/ironsprue/types';
import type { Match } from '../../../saves/match';
import { type Edited, type FileInput, readAs, readEdited, readSaveOf } from '../../../saves/readFile';
import { ironsprue } from './game';
import { type Roster, rosterFileSchema } from './roster';

export const readSave = (file: FileInput): Match<Ironsprue> => readSaveOf(ironsprue, file);

export const readSoundPack = (file: FileInput): Edited<Pack> =>
  readEdited(readAs('rules', file, ironsprue), packSchema, packFaults);

export const readMapFile = (file: FileInput, faultsOf = mapFaults): Edited<GameMap> =>
  readEdited(readAs('map', file, ironsprue), mapSchema, faultsOf);

export const readRosterFile = (file: FileInput): Edited<Roster> =>
  readEdited(readAs('roster', file, ironsprue), rosterFileSchema);

export const readRoster = (file: FileInput): Roster => readRosterFile(file).value;
