import manifest from '../../../package.json' with { type: 'json' };
import { inLetters, packJson } from '../../saves/packedJson';
import { randomId } from '../../saves/uniqueId';
import type { Account } from '../../sim/account';
import { isFurther, joinNotes, readRun, type RunFile, withoutPacks } from '../../sim/runFile';
import { autosave, storageKeyFor, whenSaved } from '../autosave';
import { explain } from '../files';
import { playCode } from '../lab/playCode';
import { warn } from '../notice';
import type { StoredFile } from '../storage';
import { runContents } from './contents';
import { deleteRun, lastWritten, loadNotebook, relist, useNotebook } from './notebook';

/** For each game. */
const MOST_RUNS = 1000;

const STORE_MS = 10_000;
/** A very long run is stored less often, so that storing takes no more of the page's time than this. */
const STORE_SHARE = 1 / 100;

/** What tells a run from every other. */
export type RunMark = Pick<RunFile, 'id' | 'begunAt'>;

export const newRunMark = (): RunMark => ({ id: randomId(), begunAt: new Date().toISOString() });

/** A run as far as it has got. */
export interface RunState extends Pick<RunFile, 'played' | 'games' | 'finished'> {
  question: unknown;
  account: Account;
  work: unknown;
}

type Pack = Account['packs'][number];

/** Whose runs they are. */
export interface RunSource {
  system: string;
  tool: string;
  packFormat: { standard: Pack; changes(before: Pack, after: Pack): { text: string }[] };
}

/** Writes what `change` makes of the run as it then stands in storage, where another tab may have changed it. */
function rewrite(key: string, change: (stored: StoredFile | undefined) => RunFile | null): void {
  const storageKey = storageKeyFor('runs', key);
  autosave(storageKey, async () => {
    try {
      const stored = await lastWritten(key);
      storageKey.revision = stored?.revision ?? 0;
      const run = change(stored);
      const contents = run && runContents(run);
      if (contents) relist({ ...contents, key, revision: storageKey.revision });
      return contents;
    } catch (error) {
      explain('The run was not stored.', error);
      return null;
    }
  });
}

function fileOf({ system, tool, packFormat }: RunSource, mark: RunMark, state: RunState): RunFile {
  const { account, question, work, ...progress } = state;
  const { standard } = packFormat;
  return {
    ...{ system, id: mark.id, tool, begunAt: mark.begunAt, appVersion: manifest.version, playedBy: playCode() },
    ...{ note: '', ...progress, ...account },
    changes: packFormat.changes(standard, account.packs.at(-1) ?? standard).map(({ text }) => text),
    question: withoutPacks(question, account.packs),
    work: inLetters(packJson(work)),
  };
}

/** Past the limit, each new run moves the oldest that has no note to Recently deleted. */
async function makeRoom(system: string): Promise<void> {
  await loadNotebook();
  const own = useNotebook.getState().runs?.filter((listing) => listing.system === system) ?? [];
  const oldest = own.length > MOST_RUNS && own.slice(1).findLast(({ run }) => run?.note === '');
  if (!oldest) return;
  await deleteRun(oldest.key);
  warn(`The notebook is full, so its oldest run without a note, “${oldest.title}”, is now in Recently deleted.`);
}

/**
 * Gives the function that keeps a run in the notebook: now and then while it is `running`, and at once when it is not.
 * What is stored never goes back, and keeps its note.
 */
export function runWriter(source: RunSource, mark: RunMark, stateNow: () => RunState): (running: boolean) => void {
  let due = 0;
  return (running) => {
    if (running && performance.now() < due) return;
    due = performance.now() + STORE_MS;
    rewrite(mark.id, (stored) => {
      const [began, state] = [performance.now(), stateNow()];
      if (stored?.run && !isFurther(state, stored.run)) return null;
      if (!stored) void makeRoom(source.system);
      const run = { ...fileOf(source, mark, state), note: stored?.run?.note ?? '' };
      due = Math.max(due, began + (performance.now() - began) / STORE_SHARE);
      return run;
    });
  };
}

/** Puts `note` in the place of `over`. If another tab has written something else meanwhile, both are kept. Gives the result. */
export async function writeNote(key: string, note: string, over: string): Promise<string> {
  let written = note;
  rewrite(key, (stored) => {
    const run = stored && readRun(stored.text);
    if (!run) return null;
    if (run.note !== over) written = joinNotes(run.note, note);
    return { ...run, note: written };
  });
  await whenSaved();
  return written;
}
