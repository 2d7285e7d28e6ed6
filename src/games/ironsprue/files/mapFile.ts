import { type GameMap, mapSchema } from '../../../engine/ironsprue/board/mapSchema';
import { mapFindings } from '../../../engine/ironsprue/board/mapFaults';
import { faulty } from '../../../saves/badFile';
import { openEnvelope } from '../../../saves/envelope';
import { readAs, readEdited } from '../../../saves/readFile';

/** A row of the board to a line, and a zone to a line, so that a person can read it and diff it. */
export const writeMap = (map: GameMap): string =>
  `${JSON.stringify(mapSchema.parse(map), null, 2).replace(/\[\n +(\d+),\n +(\d+)\n +\]/g, '[$1, $2]')}\n`;

/** Reads a map for the editor, where its faults can be mended. One that is lopsided is refused. Throws `BadFile`. */
export function readDraftMap(file: Uint8Array | string): { map: GameMap; ignored: string[] } {
  const envelope = openEnvelope(file);
  if (envelope.format !== 'ironsprue/map' || envelope.version !== 1) return readAs('map', file);
  const [map, ignored] = readEdited(mapSchema, envelope, 'map');
  const uneven = mapFindings(map).filter(({ demand }) => demand === 'even');
  if (uneven.length > 0)
    throw faulty(
      'map',
      uneven.map(({ text }) => `${text} (H1).`),
    );
  return { map, ignored };
}
