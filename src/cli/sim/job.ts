import { type Ironsprue } from '../../engine/ironsprue/types';
import { join } from 'node:path';
import { type Save, writeSave } from '../../saves/save';
import type { Batch, Edition } from '../../sim/batch';
import { playGame, recordGame } from '../../games/ironsprue/trials/game';
import type { Outcome } from '../../games/ironsprue/trials/outcome';
import { playPairs, type Tally } from '../../sim/tally';
import { writeBeside } from '../writeFiles';

/** What a worker is told once. */
export interface Orders {
  batch: Batch;
  /** Where saves go. */
  folder: string;
  /** Whether every game is saved, or failed ones alone. */
  saveAll: boolean;
}

export interface Done {
  tally: Tally;
  saved: number;
  /** Why a save could not be written. The games are played and counted all the same. */
  unsaved: string | null;
}

/** Names sort by game, and hold the save's ID so that no batch writes over another's games. */
function fileName({ games, against }: Batch, { game, edition }: Outcome, { id }: Save<Ironsprue>): string {
  const pack = against ? `-${edition === 0 ? 'a' : 'b'}` : '';
  return `game-${String(game).padStart(String(games).length, '0')}${pack}-${id}.json`;
}

export function doJob({ batch, folder, saveAll }: Orders, from: number, to: number): Done {
  const files: Omit<Done, 'tally'> = { saved: 0, unsaved: null };
  const play = (_: Batch, game: number, edition: Edition): Outcome => {
    // Few games fail, so playing those twice is cheaper than keeping a record of all.
    const unrecorded = saveAll ? null : playGame(batch, game, edition);
    if (unrecorded?.failure === null) return unrecorded;
    const { outcome, save } = recordGame(batch, game, edition);
    if (!save) return outcome;
    try {
      writeBeside(join(folder, fileName(batch, outcome, save)), writeSave(save));
      files.saved++;
    } catch (error) {
      files.unsaved ??= error instanceof Error ? error.message : String(error);
    }
    return outcome;
  };
  const tally = playPairs(batch, from, to, play);
  return { tally, ...files };
}
