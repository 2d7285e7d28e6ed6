import type { Ironsprue } from '../../../../engine/ironsprue/types';
import { decidingPartTable, ratingTable } from '../../../../sim/report/opinions';
import type { Reporter } from '../../../../sim/report/reporter';
import { ironsprue } from '../../files/game';
import { AIM_TEXTS } from '../aims';
import { differences, packTitle } from './packs';
import { actionTable, lengthTable } from './play';
import { comebackTable, fieldedTable, isFinished, mapTable } from './results';
import { type GameSummary, playedMatch } from './summary';

export const ironsprueReporter: Reporter<Ironsprue, GameSummary> = {
  system: ironsprue.rules.system,
  game: ironsprue,
  read: playedMatch,
  isSecret: ({ type }) => type === 'teamPicked',
  tables(games, opinions, pack) {
    const finished = games.filter(isFinished);
    return [
      lengthTable(finished),
      mapTable(finished),
      fieldedTable(finished, 'kit'),
      fieldedTable(finished, 'pilot'),
      comebackTable(finished, pack.numbers.game.rounds),
      ratingTable(opinions, AIM_TEXTS),
      actionTable(finished.filter(({ mechs }) => mechs.length > 0)),
      decidingPartTable(opinions, 'part'),
    ];
  },
  packTitle,
  differences,
};
