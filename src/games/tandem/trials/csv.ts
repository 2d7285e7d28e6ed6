import { wholeCsv } from '../../../sim/tables/resultsCsv';
import { squareName } from '../../../engine/core/squareName';
import type { Results } from './results';
import type { BatchSummary } from './summary';

function tablesOf(results: Results, isDuel: boolean): Record<string, object[]> {
  const { contenders, maps, chassis, additions, orders, goodLoadouts, orderUses, weapons, missions, battles } = results;
  return {
    perGame: [results.perGame],
    speedShare: [results.speedShare],
    actionShare: [results.actionShare],
    damageShare: [results.damageShare],
    endings: [results.endings],
    missionsLost: [results.missionsLost],
    contenders,
    sides: isDuel ? [results.firstSide, results.comeback] : [],
    maps,
    firstSideByMap: isDuel ? maps.map(({ firstSide }) => firstSide) : [],
    ...{ chassis, additions, orders, goodLoadouts, orderUses, weapons, missions, battles },
    enemies: results.enemies,
  };
}

export const summaryCsv = (summary: BatchSummary): string =>
  wholeCsv<Results>(summary, {
    cellName: squareName,
    tables: (results) => tablesOf(results, summary.mode === 'duel'),
  });
