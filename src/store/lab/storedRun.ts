import manifest from '../../../package.json' with { type: 'json' };
import type { Tally } from '../../sim/tally';
import { randomId } from '../../saves/uniqueId';
import { readSetting, writeSetting } from '../settings';
import { readDraft, writeDraft } from '../storage';

/** A batch's first games, with no gap. */
export interface PlayedGames<Batch, Row> {
  batch: Batch;
  tally: Tally;
  rows: Row[];
}

/** Another tab's run is not this one's, and another version's rules might not play the same games. */
const markOf = (id: string | null): string => `${manifest.version} ${id ?? ''}`;

/** Only the browser's latest run of each `name` is stored. Its seed would play it again, so a failure to store it is not reported. */
export function storeRun<Batch, Row>(name: string, played: PlayedGames<Batch, Row>): void {
  const id = readSetting('sessionStorage', name) ?? randomId();
  writeSetting('sessionStorage', name, id);
  void writeDraft(name, { mark: markOf(id), played }).catch(() => undefined);
}

export async function storedRun<Batch, Row>(name: string): Promise<PlayedGames<Batch, Row> | null> {
  type Draft = { mark: string; played: PlayedGames<Batch, Row> } | undefined;
  const draft = (await readDraft(name).catch(() => undefined)) as Draft;
  return draft?.mark === markOf(readSetting('sessionStorage', name)) ? draft.played : null;
}
