import { BadFile } from '../saves/badFile';
import { mapSize } from '../saves/packs/changes';
import type { FileSummary } from './cliGame';

interface UsedMap {
  id: string;
  name: string;
  use: string;
  terrain: string[];
}

/** For a game whose maps each have a `use` and a size. `bar` is why this one cannot be played, if it cannot. */
export function mapSummary(map: UsedMap, bar: string | undefined, game: string, cells: string): FileSummary {
  if (bar) throw new BadFile(bar);
  const { id, name, use, terrain } = map;
  return {
    facts: { id, name, use, columns: terrain[0]?.length, rows: terrain.length },
    words: `${name}, ${mapSize(map)} ${cells}, for ${game}’s ${use}s`,
  };
}
