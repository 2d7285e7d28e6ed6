import { modeTables } from '../../../sim/modes/tables';
import { wholeCsv } from '../../../sim/tables/resultsCsv';
import { squareName } from '../../../engine/core/squareName';
import type { Results } from './results';
import type { BatchSummary } from './summary';

function tablesOf(results: Results, mode: string): Record<string, object[]> {
  const { chassis, additions, orders, goodLoadouts, orderUses, weapons, missions, battles, enemies } = results;
  return {
    ...modeTables(results, mode),
    speedShare: [results.speedShare],
    missionsLost: [results.missionsLost],
    ...{ chassis, additions, orders, goodLoadouts, orderUses, weapons, missions, battles, enemies },
  };
}

export const summaryCsv = (summary: BatchSummary): string =>
  wholeCsv<Results>(summary, {
    cellName: squareName,
    tables: (results) => tablesOf(results, summary.mode),
  });
