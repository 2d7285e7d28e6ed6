import { colOf, rowOf } from '../../../engine/core/hex';
import { wholeCsv } from '../../../sim/tables/resultsCsv';
import type { Results } from './results';
import type { BatchSummary } from './summary';

export const summaryCsv = (summary: BatchSummary): string =>
  wholeCsv<Results>(summary, {
    cellName: (hex) => `c${colOf(hex)} r${rowOf(hex)}`,
    tables: (results) => ({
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
    }),
  });
