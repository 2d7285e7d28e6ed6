import { strToU8, zipSync } from 'fflate';
import { letterOf } from '../../../src/saves/sheets/grid';

/** Text, a number, a truth value, nothing, or a cell's own attributes and XML. */
export type Cell = string | number | boolean | null | [attributes: string, xml: string];

/** With style 1, which is a date format. */
export const date = (serial: number): Cell => ['s="1"', `<v>${serial}</v>`];

function cellXml(cell: Cell, address: string): string {
  if (cell === null) return `<c r="${address}" s="0"/>`;
  if (typeof cell === 'string') return cellXml(['t="inlineStr"', `<is><t>${cell}</t></is>`], address);
  if (typeof cell === 'object') return `<c r="${address}" ${cell[0]}>${cell[1]}</c>`;
  return cellXml([typeof cell === 'boolean' ? 't="b"' : 't="n"', `<v>${Number(cell)}</v>`], address);
}

const rowXml = (cells: Cell[], at: number): string =>
  `<row r="${at + 1}">${cells.map((cell, place) => cellXml(cell, `${letterOf(place)}${at + 1}`)).join('')}</row>`;

export const archiveOf = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

/** A workbook with cells as a spreadsheet saves them, which the library that writes ours cannot all make. */
export function xlsx(tabs: Record<string, Cell[][]>): Uint8Array {
  const names = Object.keys(tabs);
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const sheets = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`);
  const links = names.map(
    (_, at) => `<Relationship Id="r${at}" Type="${type}/worksheet" Target="worksheets/${at}.xml"/>`,
  );
  const parts = Object.values(tabs).map((rows, at) => [
    `xl/worksheets/${at}.xml`,
    `<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`,
  ]);
  return archiveOf({
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>',
    ...Object.fromEntries(parts),
  });
}
