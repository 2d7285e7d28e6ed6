import { create } from 'zustand';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { BadFile, reasonFor } from '../../../../saves/badFile';
import { sameContents } from '../../../../saves/sameContents';
import type { Sheet } from '../../../../saves/sheets/columns';
import { contentOf, type Source } from '../../../../saves/sheets/source';
import { sheetCells, sheetFile } from '../../../../saves/sheets/writeSheet';
import { bytesOf, download } from '../../../../store/files';
import { warn } from '../../../../store/notice';
import type { FileSource as ChosenFile } from '../../../../store/dropped';
import { tabStore } from '../../../../store/tabStore';
import { editedPack, editPack } from '../editing';
import { openWorkshop } from '../tab';

interface Tray {
  files: Source[];
  /** The import just applied: its changes, and the pack that came of it. */
  applied: { changes: string[]; pack: Pack } | null;
}

const EMPTY: Tray = { files: [], applied: null };
const MOST_FILES = 50;
const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** Sheets that wait to be applied. */
export const useSheetTray = create<Tray>(() => EMPTY);
export const usePastedCells = tabStore('pasted-cells', { pasted: '' });

export const sourcesOf = (files: readonly Source[], pasted: string): Source[] =>
  pasted.trim() === '' ? [...files] : [...files, { name: 'Pasted cells', content: pasted }];

async function sourceOf({ name, load }: ChosenFile): Promise<Source> {
  try {
    return { name, content: await contentOf(await bytesOf(await load())) };
  } catch (error) {
    return { name, content: new BadFile(reasonFor(error)) };
  }
}

/** Excel keeps one beside a workbook for as long as it is open. */
const isLockFile = (name: string): boolean => /(^|\/)~\$[^/]*$/.test(name);

/** A file replaces one of the same name, so that a mended sheet can simply be dropped again. */
export async function addSheets(chosen: readonly ChosenFile[]): Promise<void> {
  if (chosen.length > MOST_FILES) return warn(`That is ${chosen.length} files. Bring at most ${MOST_FILES} at once.`);
  const added = await Promise.all(chosen.filter(({ name }) => !isLockFile(name)).map(sourceOf));
  useSheetTray.setState(({ files }) => ({
    files: [...files.filter(({ name }) => !added.some((file) => file.name === name)), ...added],
    applied: null,
  }));
}

/** For sheets that were dropped or chosen on another screen. */
export async function showSheets(chosen: readonly ChosenFile[]): Promise<void> {
  await addSheets(chosen);
  openWorkshop('Spreadsheets');
}

export const removeSheet = (file: Source): void =>
  useSheetTray.setState(({ files }) => ({ files: files.filter((each) => each !== file) }));

export const pasteCells = (pasted: string): void => usePastedCells.setState({ pasted });

export function clearSheets(): void {
  useSheetTray.setState(EMPTY);
  pasteCells('');
}

/** One step to undo. */
export function applySheets(pack: Pack, changes: string[]): void {
  editPack(() => pack);
  clearSheets();
  useSheetTray.setState({ applied: { changes, pack: editedPack() } });
}

/** The last import's changes, while `pack` is what came of it: not once it is undone, edited, or another is open. */
export const lastImportIn = (pack: Pack, applied: Tray['applied']): string[] | null =>
  applied && sameContents(applied.pack, pack) ? applied.changes : null;

export async function downloadWorkbook(pack: Pack): Promise<void> {
  const writer = await import('../../../../saves/sheets/workbook/writeWorkbook').catch(() => null);
  if (!writer) return warn('Part of Ironsprue could not be fetched. Check the network, and reload.');
  download(`${pack.name}.xlsx`, await writer.writeWorkbook(pack), WORKBOOK_TYPE);
}

export const downloadSheet = (pack: Pack, sheet: Sheet): void =>
  download(`${sheet}.csv`, sheetFile(pack, sheet), 'text/csv');

/** Gives whether the browser allowed it. */
export async function copySheet(pack: Pack, sheet: Sheet): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(sheetCells(pack, sheet));
    return true;
  } catch {
    warn('The browser would not copy the cells. Download the sheet instead.');
    return false;
  }
}
