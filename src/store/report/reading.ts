import { readSaveOf } from '../../saves/readFile';
import { savesIn, type UnreadSave } from '../../saves/savesIn';
import type { Reporter } from '../../sim/report/reporter';
import { type SaveSummary, summarize } from '../../sim/report/summary';
import { bytesOf, reasonFor } from '../files';

export type SaveReading = { name: string } & ({ summary: SaveSummary } | { reason: string });

/** One reading for a save or a bad file, and one for each game of a backup, in order. */
export type SaveReader = (file: File, name: string) => Promise<SaveReading[]>;

/** What a game's report worker exposes. */
export function saveReader(reporter: Reporter): SaveReader {
  const readingOf = ({ name, input }: UnreadSave): SaveReading => {
    try {
      return { name, summary: summarize(reporter, readSaveOf(reporter.game, input).save, name) };
    } catch (error) {
      return { name, reason: reasonFor(error) };
    }
  };
  return (file, name) =>
    bytesOf(file)
      .then((bytes) => savesIn(bytes, name).map(readingOf))
      .catch((error: unknown) => [{ name, reason: reasonFor(error) }]);
}
