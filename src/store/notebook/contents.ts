import { firstFew } from '../../saves/words';
import { type RunFile, writeRun } from '../../sim/runFile';
import type { FileContents } from '../storage';

const MOST_CHANGES_LISTED = 3;
const TITLE_LENGTH = 200;

/** A run as it is stored. It is dated by its beginning, so that it keeps its place in the notebook. */
export function runContents(run: RunFile): FileContents & { savedAt: number } {
  const { system, tool, playedBy, asked, seed, played, games, finished, headline, note, packs } = run;
  const [pack, changes] = [packs.at(-1)?.name ?? '', firstFew(run.changes, MOST_CHANGES_LISTED)];
  return {
    system,
    title: asked.slice(0, TITLE_LENGTH),
    run: { tool, playedBy, seed, played, games, finished, headline, note, pack, changes },
    savedAt: Date.parse(run.begunAt),
    text: writeRun(run),
  };
}
