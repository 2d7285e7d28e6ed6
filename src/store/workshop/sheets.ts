import { create } from 'zustand';
import type { Pack } from '../../engine/pack/pack';
import { BadFile } from '../../saves/envelope';
import type { Sheet } from '../../saves/sheets/columns';
import type { Source } from '../../saves/sheets/table';
import { sheetCells, sheetFile } from '../../saves/sheets/writeSheet';
import { bytesOf, download, reasonFor } from '../files';
import { warn } from '../notice';
import type { Source as ChosenFile } from '../dropped';
import { editPack } from './editing';

interface Tray {
  files: Source[];
  pasted: string;
  /** The pack's changes in the import just applied. */
  applied: string[] | null;
}

const EMPTY: Tray = { files: [], pasted: '', applied: null };
const MOST_FILES = 50;

/** Sheets that wait to be applied. */
export const useSheetTray = create<Tray>(() => EMPTY);

export const sourcesOf = (files: readonly Source[], pasted: string): Source[] =>
  pasted.trim() === '' ? [...files] : [...files, { name: 'Pasted cells', content: pasted }];

async function sourceOf({ name, load }: ChosenFile): Promise<Source> {
  try {
    return { name, content: await bytesOf(await load()) };
  } catch (error) {
    return { name, content: new BadFile(reasonFor(error)) };
  }
}

/** A file replaces one of the same name, so that a mended sheet can simply be dropped again. */
export async function addSheets(chosen: readonly ChosenFile[]): Promise<void> {
  if (chosen.length > MOST_FILES) return warn(`That is ${chosen.length} files. Bring at most ${MOST_FILES} at once.`);
  const added = await Promise.all(chosen.map(sourceOf));
  useSheetTray.setState(({ files }) => ({
    files: [...files.filter(({ name }) => !added.some((file) => file.name === name)), ...added],
    applied: null,
  }));
}

export const removeSheet = (file: Source): void =>
  useSheetTray.setState(({ files }) => ({ files: files.filter((each) => each !== file) }));

export const pasteCells = (pasted: string): void => useSheetTray.setState({ pasted, applied: null });
export const clearSheets = (): void => useSheetTray.setState(EMPTY);

/** One step to undo. */
export function applySheets(pack: Pack, changes: string[]): void {
  editPack(() => pack);
  useSheetTray.setState({ ...EMPTY, applied: changes });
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
