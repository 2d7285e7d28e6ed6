import { BadFile } from '../../saves/badFile';
import { randomId } from '../../saves/uniqueId';
import type { FileSource } from '../dropped';
import { draftNames, dropDrafts, readDraft, writeDraft } from '../storage';

async function loadCopy(draft: string, name: string): Promise<File> {
  const copy = await readDraft(draft);
  if (copy instanceof ArrayBuffer) return new File([copy], name);
  throw new BadFile(typeof copy === 'string' ? copy : 'It was cleared from the report in another tab.');
}

/** A report's files in the browser's storage, for a reload. Each has a draft of its own, so that two tabs add to one report. */
export class StoredCopies {
  private count = 0;
  private readonly folder: string;

  constructor(name: string) {
    this.folder = `${name}/`;
  }

  /** `copy` is the file's bytes, or why it was of no use. Not a `File`, which a browser may store as a mere path. */
  add(name: string, copy: ArrayBuffer | string): Promise<void> {
    const order = `${Date.now()} ${String(this.count++).padStart(7, '0')} ${randomId()}`;
    return writeDraft(`${this.folder}${order}/${name}`, copy);
  }

  /** In the order that they came. */
  async list(): Promise<FileSource[]> {
    return (await draftNames(this.folder)).map((draft) => {
      const name = draft.slice(draft.indexOf('/', this.folder.length) + 1);
      return { name, load: () => loadCopy(draft, name) };
    });
  }

  clear(): Promise<void> {
    return dropDrafts(this.folder);
  }
}
