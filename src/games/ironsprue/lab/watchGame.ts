import { create } from 'zustand';
import { messageOf } from '../../../saves/messageOf';
import { readSave } from '../files/read';
import { annotatedCopy } from '../../../store/library/annotatedCopy';
import { openMatch } from '../../../store/openMatch';
import { warn } from '../../../store/notice';
import { openReplay } from '../../../store/matchScreens';
import { useScreen } from '../../../store/screen';
import { startWorker } from '../../../store/startWorker';
import { openUnstored } from '../../../store/resumeGame';
import type { Batch } from '../trials/batch';
import type { GameRow, LabJobs } from './lab.worker';
import { createLabWorker } from './labWorker';
import { useLabGame } from './open';

export const useOpening = create<{ opening: GameRow | null }>(() => ({ opening: null }));

/** Plays one game again, this time keeping its record, and opens it. It enters the library only if it is changed. */
export async function watchGame(batch: Batch, row: GameRow): Promise<void> {
  const wanted = (): boolean => useOpening.getState().opening === row;
  useOpening.setState({ opening: row });
  const worker = startWorker<LabJobs>(createLabWorker());
  try {
    const text = await worker.call((jobs) => jobs.saveText(batch, row.game, row.edition));
    const match = readSave(text);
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
