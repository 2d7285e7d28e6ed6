import { type GameMap, mapSchema } from '../../../engine/ironsprue/board/mapSchema';
import { mapFindings } from '../../../engine/ironsprue/board/mapFaults';
import type { Edited, FileInput } from '../../../saves/readFile';
import { readMapFile } from './read';

/** A row of the board to a line, and a zone to a line, so that a person can read it and diff it. */
export const writeMap = (map: GameMap): string =>
  `${JSON.stringify(mapSchema.parse(map), null, 2).replace(/\[\n +(\d+),\n +(\d+)\n +\]/g, '[$1, $2]')}\n`;

const unevenFaults = (map: GameMap): string[] =>
  mapFindings(map).flatMap(({ demand, text }) => (demand === 'even' ? [`${text} (H1).`] : []));

/** Reads a map for the editor, where its faults can be mended. One that is lopsided is refused. Throws `BadFile`. */
export const readDraftMap = (file: FileInput): Edited<GameMap> => readMapFile(file, unevenFaults);
