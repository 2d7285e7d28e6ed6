import type { Types } from '../engine/core/rules';
import type { Edited, UserFile } from '../saves/readFile';
import type { Reporter } from '../sim/report/reporter';
import type { Duels } from '../sim/studies/duels';
import type { Tunable } from '../sim/studies/settings/tunable';
import type { Trials } from '../sim/trials';

/** What `check` says of a sound file: `facts` in JSON, and otherwise `words`. */
export interface FileSummary {
  facts: Record<string, unknown>;
  words: string;
  remark?: string;
  /** What is worth knowing, though it is no fault. */
  advice?: string[];
}

/** What the commands need of a game. The readers and summaries throw `BadFile`. */
export interface CliGame<T extends Types = Types> extends Reporter<T> {
  standardPack: T['pack'];
  /** The files of other packs that come with it. */
  shippedPacks?: readonly { id: string }[];
  trials: Trials;
  /** Refuses a draft. */
  readPack(file: UserFile): Edited<T['pack']>;
  packSummary(pack: T['pack'], file: UserFile): FileSummary;
  /** Reads a roster, a map or an operation, which is sound or not only under a given pack. */
  readDesign(file: UserFile): { ignored: string[]; summary(pack: T['pack']): FileSummary };
  /** The players' names by side, and the score and each game's result as they go into JSON. `words` tell of a match that is no contest. */
  standing(state: T['state']): { players: string[]; score: unknown; results: unknown; words?: string };
}

/** A game of roster against roster, which can be searched, swept and tuned. */
export interface DuelGame<T extends Types = Types> extends CliGame<T> {
  duels: Duels;
  tunable: Tunable;
}
