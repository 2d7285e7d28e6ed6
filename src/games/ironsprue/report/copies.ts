import { BadFile } from '../../../saves/badFile';
import { randomId } from '../../../store/autosave';
import type { FileSource } from '../../../store/dropped';
import { draftNames, dropDrafts, readDraft, writeDraft } from '../../../store/storage';

const FOLDER = 'report/';

/** A file's bytes, or why it was of no use. Not a `File`, which a browser may store as a mere path. */
type Copy = ArrayBuffer | string;

let copied = 0;

/** Each file has a draft of its own, so that two tabs add to one report. The drafts' names sort as the files came. */
export function storeCopy(name: string, copy: Copy): Promise<void> {
  const order = `${Date.now()} ${String(copied++).padStart(7, '0')} ${randomId()}`;
  return writeDraft(`${FOLDER}${order}/${name}`, copy);
}

async function loadCopy(draft: string, name: string): Promise<File> {
  const copy = await readDraft(draft);
  if (copy instanceof ArrayBuffer) return new File([copy], name);
  throw new BadFile(typeof copy === 'string' ? copy : 'It was cleared from the report in another tab.');
}

export async function storedCopies(): Promise<FileSource[]> {
  return (await draftNames(FOLDER)).map((draft) => {
    const name = draft.slice(draft.indexOf('/', FOLDER.length) + 1);
    return { name, load: () => loadCopy(draft, name) };
  });
}

export const dropCopies = (): Promise<void> => dropDrafts(FOLDER);
