import { colOf, rowOf } from '../../../engine/core/hex';
import { csvOf, type Line } from '../../../sim/tables/csv';
import type { Cell } from '../../../sim/tables/table';
import type { Results } from './results';
import type { Subject } from './subjects';
import type { Summary } from './summary';

const FIELDS = ['rules', 'table', 'id', 'row', 'figure', 'value'];

/** A line for each plain value of `figures`. */
function linesOf(table: string, { id, name, ...figures }: Partial<Subject>): Line[] {
  return Object.entries<unknown>(figures)
    .filter(([, value]) => value === null || typeof value !== 'object')
    .map(([figure, value]) => ({
      table,
      id,
      row: name,
      figure,
      value: typeof value === 'boolean' ? Number(value) : (value as Cell),
    }));
}

function resultLines({ pack, aims, ...results }: Results & Pick<Summary, 'aims'>): Line[] {
  const heat = results.maps.flatMap((map) =>
    (['stood', 'died'] as const).flatMap((table) =>
      map[table]
        .map((value, hex) => ({ table, id: map.id, row: map.name, figure: `c${colOf(hex)} r${rowOf(hex)}`, value }))
        .filter(({ value }) => value > 0),
    ),
  );
  const tables: Record<string, object[]> = {
    batch: [results],
    perGame: [results.perGame],
    actionShare: [results.actionShare],
    endings: [results.endings],
    contenders: results.contenders,
    sides: [results.firstPlacer, results.comeback],
    maps: results.maps,
    firstPlacerByMap: results.maps.map(({ firstPlacer }) => firstPlacer),
    kits: results.kits,
    trios: results.trios,
    pilots: results.pilots,
    parts: results.parts,
    weapons: results.weapons,
    aims: aims.map(({ outside, ...aim }) => ({ ...aim, ...(outside.length > 0 && { outside: outside.join('; ') }) })),
  };
  const figures = Object.entries(tables).flatMap(([table, rows]) => rows.flatMap((row) => linesOf(table, row)));
  return [...figures, ...heat].map((line) => ({ ...line, rules: pack }));
}

/** One figure to a line, ready for a pivot table. */
export function summaryCsv({ against, comparison, failures, ...results }: Summary): string {
  return csvOf(FIELDS, [
    ...resultLines(results),
    ...(against ? resultLines(against) : []),
    ...(comparison?.changes ?? []).flatMap(({ table, ...change }) => linesOf(`change ${table}`, change)),
    ...failures.map(({ game, edition, message }) => ({
      rules: edition === 0 ? results.pack : against?.pack,
      table: 'failures',
      id: game,
      figure: 'message',
      value: message,
    })),
  ]);
}
