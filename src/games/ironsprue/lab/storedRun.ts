import manifest from '../../../../package.json' with { type: 'json' };
import type { Batch } from '../../../sim/batch';
import type { Tally } from '../../../sim/tally';
import { randomId } from '../../../saves/uniqueId';
import { readDraft, writeDraft } from '../../../store/storage';
import { readSetting, writeSetting } from '../../../store/settings';
import type { GameRow } from './lab.worker';

const NAME = 'labRun';

export interface Played {
  batch: Batch;
  tally: Tally;
  rows: GameRow[];
}

/** Another tab's run is not this one's, and another version's rules might not play the same games. */
const markOf = (id: string | null): string => `${manifest.version} ${id ?? ''}`;

/** Only the browser's latest run is stored. Its seed would play it again, so a failure to store it is not reported. */
export function storeRun(played: Played): void {
  const id = readSetting('sessionStorage', NAME) ?? randomId();
  writeSetting('sessionStorage', NAME, id);
  void writeDraft(NAME, { mark: markOf(id), played }).catch(() => undefined);
}

export async function storedRun(): Promise<Played | null> {
  const draft = (await readDraft(NAME).catch(() => undefined)) as { mark: string; played: Played } | undefined;
  return draft?.mark === markOf(readSetting('sessionStorage', NAME)) ? draft.played : null;
}
