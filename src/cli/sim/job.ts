import { join } from 'node:path';
import { messageOf } from '../../saves/messageOf';
import { type Save, writeSave } from '../../saves/save';
import type { BatchOf, Edition } from '../../sim/batch';
import { playGame, recordGame } from '../../sim/playGame';
import { playPairs, type Tally } from '../../sim/tally';
import type { BaseOutcome, Trials } from '../../sim/trials';
import { writeBeside } from '../writeFiles';

/** What a worker is told once. */
export interface ThreadInput {
  system: string;
  batch: BatchOf;
  /** Where saves go. */
  folder: string;
  /** Whether every game is saved, or failed ones alone. */
  saveAll: boolean;
}

export interface JobResult {
  tally: Tally;
  saved: number;
  /** Why a save could not be written. The games are played and counted all the same. */
  unsaved: string | null;
}

/** Names sort by game, and hold the save's ID so that no batch writes over another's games. */
function fileName({ games, against }: BatchOf, { game, edition }: BaseOutcome, { id }: Save): string {
  const pack = against ? `-${edition === 0 ? 'a' : 'b'}` : '';
  return `game-${String(game).padStart(String(games).length, '0')}${pack}-${id}.json`;
}

export function doJob(trials: Trials, { batch, folder, saveAll }: ThreadInput, from: number, to: number): JobResult {
  const files: Omit<JobResult, 'tally'> = { saved: 0, unsaved: null };
  const play = (game: number, edition: Edition): BaseOutcome => {
    // Few games fail, so playing those twice is cheaper than keeping a record of all.
    const unrecorded = saveAll ? null : playGame(trials, batch, game, edition);
    if (unrecorded?.failure === null) return unrecorded;
    const { outcome, save } = recordGame(trials, batch, game, edition);
    if (!save) return outcome;
    try {
      writeBeside(join(folder, fileName(batch, outcome, save)), writeSave(save));
      files.saved++;
    } catch (error) {
      files.unsaved ??= messageOf(error);
    }
    return outcome;
  };
  const tally = playPairs(trials, batch, from, to, play);
  return { tally, ...files };
}
