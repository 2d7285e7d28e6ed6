import { colOf, rowOf } from '../../../engine/core/hex';
import type { Line } from '../../../sim/tables/csv';
import { linesOf, resultsCsv } from '../../../sim/tables/resultsCsv';
import type { BatchSummary, JudgedResults } from './summary';

function resultLines({ pack, aims, ...results }: JudgedResults): Line[] {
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

export function summaryCsv(summary: BatchSummary): string {
  const { against, comparison, ...results } = summary;
  return resultsCsv(summary, [results, ...(against ? [against] : [])].flatMap(resultLines), comparison?.changes);
}
