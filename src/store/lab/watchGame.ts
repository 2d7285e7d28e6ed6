import { create } from 'zustand';
import type { Game } from '../../saves/game';
import { messageOf } from '../../saves/messageOf';
import { readSaveOf } from '../../saves/readFile';
import type { BatchOf } from '../../sim/batch';
import type { BaseOutcome } from '../../sim/trials';
import { annotatedCopy } from '../library/annotatedCopy';
import { openReplay } from '../matchScreens';
import { warn } from '../notice';
import { openMatch } from '../openMatch';
import { openUnstored } from '../resumeGame';
import { useScreen } from '../screen';
import { startWorker } from '../startWorker';
import type { BatchJobs } from './batchJobs';
import { useLabGame } from './labGame';

export const useOpening = create<{ opening: BaseOutcome | null }>(() => ({ opening: null }));

/** Plays one game again, this time keeping its record, and opens it. It enters the library only if it is changed. */
export async function watchGame(
  game: Game,
  createWorker: () => Worker,
  batch: BatchOf,
  row: BaseOutcome,
): Promise<void> {
  const wanted = (): boolean => useOpening.getState().opening === row;
  useOpening.setState({ opening: row });
  const worker = startWorker<BatchJobs<BatchOf, unknown>>(createWorker());
  try {
    const text = await worker.call((jobs) => jobs.saveText(batch, row.game, row.edition));
    const match = readSaveOf(game, text);
    const copy = await annotatedCopy(match);
    if (!wanted() || useScreen.getState().screen !== 'lab') return;
    useLabGame.setState({ id: match.save.id });
    if (copy) openMatch(copy.match, copy.storageKey);
    else openUnstored(match, text);
    openReplay(0);
  } catch (error) {
    warn(`Game ${row.game} was not opened. ${messageOf(error)}`);
  } finally {
    worker.stop();
    if (wanted()) useOpening.setState({ opening: null });
  }
}
