import { reasonFor } from '../../saves/badFile';
import type { FileInput } from '../../saves/readFile';
import { isFurther, joinNotes, readRun, type RunFile } from '../../sim/runFile';
import { queueWrite } from '../autosave';
import type { AddedFile } from '../library/games';
import { type FileContents, markExported, newRevision, persist, putFile, storedFile } from '../storage';
import { runContents } from './contents';

export { loadNotebook } from './notebook';

/** Throws `BadFile`. */
export const readRunContents = (file: FileInput): FileContents => runContents(readRun(file));

/** A run from a backup as it would be stored. A damaged one stays as it is, with the cause. */
export function restoredRun({ title, text }: FileContents): FileContents {
  try {
    return readRunContents(text);
  } catch (error) {
    return { title, text, damage: reasonFor(error) };
  }
}

/** Stores a sound run. If it is here already, the one that got further is kept, with the notes of both. */
export const addRun = ({ text }: FileContents): Promise<AddedFile> =>
  queueWrite(async () => {
    const arrived = readRun(text);
    const key = arrived.id;
    for (;;) {
      const stored = await storedFile('runs', key);
      const here = stored && readRun(stored.text);
      const further = here && !isFurther(arrived, here) ? here : arrived;
      const run: RunFile = { ...further, note: joinNotes(here?.note ?? '', arrived.note) };
      if (further === here && run.note === here.note) return { key, added: false };
      const file = { ...runContents(run), key, revision: newRevision() };
      if (!(await putFile('runs', file, stored?.revision))) continue;
      if (file.text === text) await markExported('runs', [file]);
      void persist();
      return { key, added: true };
    }
  });
