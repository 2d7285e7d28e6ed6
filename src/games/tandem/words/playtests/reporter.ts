import type { Tandem } from '../../../../engine/tandem/types';
import { firstFew } from '../../../../saves/words';
import { actionTable } from '../../../../sim/report/actions';
import { lengthTable } from '../../../../sim/report/length';
import { decidingPartTable, ratingTable } from '../../../../sim/report/opinions';
import { emptyLast, isFinished, MOST_DIFFERENCES, type Reporter } from '../../../../sim/report/reporter';
import { comebackTable, DESTROYED, fieldedTable } from '../../../../sim/report/results';
import { tandem } from '../../files/game';
import { ACTIONS, DECIDER } from '../labels';
import { packChanges } from '../pack/packChanges';
import { damageTable, speedTable } from './play';
import { mapTable, missionTable } from './results';
import { type GameSummary, playedMatch } from './summary';

const CALLED = { key: 'called', label: 'Called' };

export const tandemReporter: Reporter<Tandem, GameSummary> = {
  system: tandem.rules.system,
  game: tandem,
  read: playedMatch,
  isSecret: () => false,
  tables(games, opinions, pack) {
    const finished = games.filter(isFinished);
    const duels = finished.filter(({ mode }) => mode === 'duel');
    const actionNames = Object.entries(ACTIONS).map(([action, { label }]): [string, string] => [action, label]);
    return emptyLast([
      { ...lengthTable(duels), title: 'Length of duels' },
      mapTable(duels),
      missionTable(finished.filter(({ mode }) => mode === 'career')),
      speedTable(finished),
      {
        ...fieldedTable(duels, { id: 'chassis', noun: 'chassis', fate: DESTROYED }, ({ chassis }) => chassis),
        title: 'Duels by chassis',
      },
      {
        ...fieldedTable(duels, { id: 'orders', noun: 'Order', fate: CALLED }, ({ orders }) => orders),
        title: 'Duels by Order',
      },
      comebackTable(duels, pack.numbers.duel.rounds),
      ratingTable(opinions, tandem.aims),
      damageTable(finished),
      actionTable(finished, Object.fromEntries(actionNames)),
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
