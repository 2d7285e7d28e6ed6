import { BadFile, reasonFor } from '../../saves/badFile';
import type { BasePack } from '../../saves/packs/values';
import { contentOf, type SheetSource } from '../../saves/sheets/source';
import type { FileSource } from '../dropped';
import { bytesOf } from '../files';
import { warn } from '../notice';
import { editPack } from './editing';
import type { PackEditor } from './packEditor';
import { chosenPack } from './packStore';
import { openWorkshop } from './view';

const MOST_FILES = 50;

async function sourceOf({ name, load }: FileSource): Promise<SheetSource> {
  try {
    return { name, content: await contentOf(await bytesOf(await load())) };
  } catch (error) {
    return { name, content: new BadFile(reasonFor(error)) };
  }
}

/** Excel keeps one beside a workbook for as long as it is open. */
const isLockFile = (name: string): boolean => /(^|\/)~\$[^/]*$/.test(name);

/** A file replaces one of the same name, so that a mended sheet can simply be dropped again. */
export async function addSheets({ sheets }: PackEditor, chosen: readonly FileSource[]): Promise<void> {
  if (chosen.length > MOST_FILES) return warn(`That is ${chosen.length} files. Bring at most ${MOST_FILES} at once.`);
  const added = await Promise.all(chosen.filter(({ name }) => !isLockFile(name)).map(sourceOf));
  sheets.setState(({ files }) => ({
    files: [...files.filter(({ name }) => !added.some((file) => file.name === name)), ...added],
    applied: null,
  }));
}

/** For sheets that were dropped or chosen on another screen. */
export async function showSheets(editor: PackEditor, chosen: readonly FileSource[]): Promise<void> {
  await addSheets(editor, chosen);
  openWorkshop(editor, editor.description.sheetsTab);
}

export const removeSheet = ({ sheets }: PackEditor, file: SheetSource): void =>
  sheets.setState(({ files }) => ({ files: files.filter((each) => each !== file) }));

export const pasteCells = ({ cells }: PackEditor, pasted: string): void => cells.setState({ pasted });

export function clearSheets(editor: PackEditor): void {
  editor.sheets.setState({ files: [], applied: null });
  pasteCells(editor, '');
}

/** One step to undo. */
export function applySheets(editor: PackEditor, pack: BasePack, changes: string[]): void {
  editPack(editor, () => pack);
  clearSheets(editor);
  editor.sheets.setState({ applied: { changes, pack: chosenPack(editor) } });
}
