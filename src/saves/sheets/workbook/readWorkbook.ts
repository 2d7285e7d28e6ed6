import { strToU8, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { BadFile } from '../../badFile';
import type { SheetRow, WorkbookTab } from '../grid';
import { asTyped } from '../text';
import { checkExtent, prepared } from './tabXml';
import { DAMAGED, unpack } from './unpack';

/** A value as a CSV of the tab would have it, so that one reader serves both. */
function cellOf(value: unknown): string {
  if (typeof value === 'string') return asTyped(value);
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  // A spreadsheet shows 15 digits, which hides what a formula's rounding leaves.
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  if (!(value instanceof Date)) return '';
  return Math.abs(value.getUTCFullYear()) < 10_000 ? value.toISOString().slice(0, 10) : '###';
}

const rowsOf = (data: readonly (readonly unknown[])[] = []): SheetRow[] =>
  data.flatMap((values, index) => {
    const width = values.findLastIndex((value) => value !== null) + 1;
    return width === 0 ? [] : { number: index + 1, cells: values.slice(0, width).map(cellOf) };
  });

/** The tabs of an `.xlsx` file, with each formula's last result. Throws `BadFile`. */
export async function readWorkbook(bytes: Uint8Array): Promise<WorkbookTab[]> {
  const parts = [...unpack(bytes)].map(([path, xml]) => [path, prepared(xml)] as const);
  checkExtent(parts.map(([, xml]) => xml));
  // The library takes only an archive, and would start workers of its own to unpack a compressed one.
  const archive = zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)])), { level: 0 });
  const tabs = await readXlsxFile(new Blob([archive])).catch((error: unknown) => {
    throw new BadFile(DAMAGED, { cause: error });
  });
  return tabs.map(({ sheet, data }) => ({ name: sheet, rows: rowsOf(data) }));
}
