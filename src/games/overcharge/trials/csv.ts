import { hexName } from '../../../engine/overcharge/board/hexName';
import { modeTables } from '../../../sim/modes/tables';
import { wholeCsv } from '../../../sim/tables/resultsCsv';
import type { Results } from './results';
import type { BatchSummary } from './summary';

function tablesOf(results: Results, mode: string): Record<string, object[]> {
  const { turnsUp, squads, frames, gear, weapons, battles, enemies } = results;
  return { ...modeTables(results, mode), turnsUp: [turnsUp], squads, frames, gear, weapons, battles, enemies };
}

export const summaryCsv = (summary: BatchSummary): string =>
  wholeCsv<Results>(summary, {
    cellName: hexName,
    tables: (results) => tablesOf(results, summary.mode),
  });
