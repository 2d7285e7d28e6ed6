import { unzipSync, zipSync } from 'fflate';
import writeXlsxFile, { type CellObject, type Sheet as XlsxSheet } from 'write-excel-file/universal';
import { type BasePack, spaced } from '../../packs/values';
import { type SheetColumn, type PackSheets, sheetsIn } from '../columns';
import { guardedInWorkbook } from '../text';
import { sheetValues } from '../writeSheet';

const HEADER = { fontWeight: 'bold', backgroundColor: '#f4f0e4', bottomBorderStyle: 'thin' } as const;
/** In characters. */
const [LEAST_WIDTH, MOST_WIDTH, MARGIN] = [5, 40, 3];
/** An archive records local time, so this is the same everywhere. */
const NO_PARTICULAR_TIME = new Date(2000, 0, 1);

const isNumeric = ({ holds }: SheetColumn): boolean => holds === 'number' || holds === 'large';

/** The library looks text up in a plain object, and would find "constructor" there. An import trims the space. */
const safeKey = (value: string | number): string | number => (value in Object.prototype ? `${value} ` : value);

/** The format `@` keeps whatever is typed into a cell as text. */
const cellOf = (column: SheetColumn | undefined, value: string | number): CellObject => ({
  value: value === '' ? undefined : safeKey(value),
  ...(column && !isNumeric(column) && typeof value !== 'number' && { type: String, format: '@' }),
});

function tabOf(sheets: PackSheets, pack: BasePack, sheet: string): XlsxSheet<Blob> {
  const { columns, rows } = sheetValues(sheets, pack, sheet, guardedInWorkbook);
  const headers = columns.map((column): CellObject => ({
    ...HEADER,
    value: column.header,
    align: isNumeric(column) ? 'right' : 'left',
  }));
  const widthOf = ({ header }: SheetColumn, place: number): number =>
    Math.min(
      MOST_WIDTH,
      MARGIN + Math.max(LEAST_WIDTH, header.length, ...rows.map((row) => String(row[place]).length)),
    );
  return {
    sheet: spaced(sheet),
    data: [headers, ...rows.map((row) => row.map((value, place) => cellOf(columns[place], value)))],
    columns: columns.map((column, place) => ({ width: widthOf(column, place) })),
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
  };
}

/** An `.xlsx` file with a tab for each sheet. The same pack gives the same bytes, so an untouched export can be told. */
export async function writeWorkbook(sheets: PackSheets, pack: BasePack): Promise<Uint8Array<ArrayBuffer>> {
  const tabs = sheetsIn(sheets).map((sheet) => tabOf(sheets, pack, sheet));
  const file = await writeXlsxFile(tabs, { fontFamily: 'Calibri', fontSize: 11 }).toBlob();
  const parts = Object.entries(unzipSync(new Uint8Array(await file.arrayBuffer())));
  return zipSync(Object.fromEntries(parts.sort(([a], [b]) => (a < b ? -1 : 1))), { mtime: NO_PARTICULAR_TIME });
}
