import type { BasePack } from '../../saves/packs/values';
import type { PackSheets } from '../../saves/sheets/columns';
import { sheetCells, sheetFile } from '../../saves/sheets/writeSheet';
import { download } from '../files';
import { NOT_FETCHED, warn } from '../notice';

const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export async function downloadWorkbook(sheets: PackSheets, pack: BasePack): Promise<void> {
  const writer = await import('../../saves/sheets/workbook/writeWorkbook').catch(() => null);
  if (!writer) return warn(NOT_FETCHED);
  download(`${pack.name}.xlsx`, await writer.writeWorkbook(sheets, pack), WORKBOOK_TYPE);
}

export const downloadSheet = (sheets: PackSheets, pack: BasePack, sheet: string): void =>
  download(`${sheet}.csv`, sheetFile(sheets, pack, sheet), 'text/csv');

/** Gives whether the browser allowed it. */
export async function copySheet(sheets: PackSheets, pack: BasePack, sheet: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(sheetCells(sheets, pack, sheet));
    return true;
  } catch {
    warn('The browser would not copy the cells. Download the sheet instead.');
    return false;
  }
}
