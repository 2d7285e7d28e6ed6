import { hexName } from '../../../engine/overcharge/board/hexName';
import { wholeCsv } from '../../../sim/tables/resultsCsv';
import type { Results } from './results';
import type { BatchSummary } from './summary';

function tablesOf(results: Results, isDuel: boolean): Record<string, object[]> {
  const { contenders, maps, squads, frames, gear, weapons, battles, enemies } = results;
  const single = (['perGame', 'turnsUp', 'actionShare', 'damageShare', 'endings'] as const).map(
    (key) => [key, [results[key]]] as const,
  );
  return {
    ...Object.fromEntries(single.map(([key, rows]) => [key, [...rows]])),
    sides: isDuel ? [results.firstSide, results.comeback] : [],
    firstSideByMap: isDuel ? maps.map(({ firstSide }) => firstSide) : [],
    ...{ contenders, maps, squads, frames, gear, weapons, battles, enemies },
  };
}

export const summaryCsv = (summary: BatchSummary): string =>
  wholeCsv<Results>(summary, {
    cellName: hexName,
    tables: (results) => tablesOf(results, summary.mode === 'duel'),
  });
