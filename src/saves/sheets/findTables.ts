import { BadFile } from '../badFile';
import { gridOf } from './delimited';
import type { WorkbookTab } from './grid';
import type { SheetSource } from './source';
import { idsIn, type ReadContext, type SheetTable, tableOf } from './table';
import { repeats, tableOfTab } from './tabs';
import { quotedList } from './text';

interface Tables {
  tables: SheetTable[];
  /** Every file and tab, as faults name them, in order. */
  order: string[];
  /** The tabs that were passed over, in a sentence for each workbook. */
  ignored: string[];
}

/** The sheets in files, pasted cells and workbooks. What cannot be read is added to the faults. */
export function findTables(context: ReadContext, sources: readonly SheetSource[]): Tables {
  const found: Tables = { tables: [], order: [], ignored: [] };
  const attempt = <T>(source: string, read: (source: string) => T): T | null => {
    found.order.push(source);
    try {
      return read(source);
    } catch (error) {
      if (!(error instanceof BadFile)) throw error;
      context.faults.push({ source, message: error.message });
      return null;
    }
  };

  const tablesInWorkbook = (file: string, tabs: readonly WorkbookTab[]): SheetTable[] => {
    const read = tabs.map((tab) => attempt(`${file}, tab ${tab.name}`, (source) => tableOfTab(context, source, tab)));
    if (read.every((table) => table === undefined))
      throw new BadFile(
        'None of its tabs is a sheet. A sheet needs a header with an ID column, and IDs of the pack’s.',
      );
    // From the last, so that of two equal tabs the first is kept.
    for (const [at, table] of [...read.entries()].reverse())
      if (table && read.some((other) => other && other !== table && repeats(table, other))) read[at] = undefined;
    const names = tabs.filter(({ rows }, at) => read[at] === undefined && rows.length > 0).map(({ name }) => name);
    if (names.length > 0) found.ignored.push(`Tabs ignored in ${file}: ${quotedList(names)}`);
    return read.flatMap((table) => table ?? []);
  };

  for (const { name, content } of sources) {
    const tables = attempt(name, () => {
      if (content instanceof BadFile) throw content;
      if (typeof content === 'object' && 'tabs' in content) return tablesInWorkbook(name, content.tabs);
      return [tableOf(context, name, gridOf(context.sheets, content, idsIn(context)))];
    });
    found.tables.push(...(tables ?? []));
  }
  return found;
}
