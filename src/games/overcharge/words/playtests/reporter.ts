import type { Overcharge } from '../../../../engine/overcharge/types';
import { firstFew } from '../../../../saves/words';
import { actionTable } from '../../../../sim/report/actions';
import { lengthTable } from '../../../../sim/report/length';
import { duelsByMap } from '../../../../sim/report/maps';
import { decidingPartTable, ratingTable } from '../../../../sim/report/opinions';
import { emptyLast, type Finished, isFinished, MOST_DIFFERENCES, type Reporter } from '../../../../sim/report/reporter';
import { comebackTable, fieldedTable } from '../../../../sim/report/results';
import type { ReportTable } from '../../../../sim/tables/table';
import { overcharge } from '../../files/game';
import { DECIDER } from '../labels';
import { packChanges } from '../pack/packChanges';
import { battleTable } from './battles';
import { ACTION_NAMES, apTable, damageTable, happeningTable } from './play';
import { type GameSummary, playedMatch } from './summary';

const TRAUMA = { key: 'trauma', label: 'Lost to trauma' };

const FIELDINGS = [
  { id: 'frames', noun: 'frame', fate: { key: 'destroyed', label: 'Destroyed or taken' } },
  { id: 'weapons', noun: 'weapon', fate: TRAUMA },
  { id: 'systems', noun: 'system', fate: TRAUMA },
  { id: 'directives', noun: 'directive', fate: { key: 'died', label: 'Pilot died' } },
] as const;

const fieldedTables = (duels: readonly Finished<GameSummary>[]): ReportTable[] =>
  FIELDINGS.map((fielding) => ({
    ...fieldedTable(duels, fielding, ({ fielded }) => fielded[fielding.id]),
    title: `Duels by ${fielding.noun}`,
  }));

export const overchargeReporter: Reporter<Overcharge, GameSummary> = {
  system: overcharge.rules.system,
  game: overcharge,
  read: playedMatch,
  isSecret: () => false,
  tables(games, opinions, { numbers }) {
    const finished = games.filter(isFinished);
    const duels = finished.filter(({ mode }) => mode === 'duel');
    return emptyLast([
      { ...lengthTable(duels), title: 'Length of duels' },
      duelsByMap(duels, {
        firstOf: ({ opener }) => opener,
        first: 'the side that opened',
        decider: { reason: 'routed', key: 'routs', label: 'Routs' },
      }),
      battleTable(finished.filter(({ mode }) => mode === 'sortie')),
      happeningTable(finished),
      apTable(finished),
      comebackTable(duels, numbers.duel.rounds),
      ratingTable(opinions, overcharge.aims),
      damageTable(finished),
      ...fieldedTables(duels),
      actionTable(finished, ACTION_NAMES),
      decidingPartTable(opinions, DECIDER),
    ]);
  },
  packTitle: ({ name }) => name,
  differences: (base, pack) =>
    firstFew(
      packChanges(base, pack).map(({ text }) => text),
      MOST_DIFFERENCES,
    ),
};
