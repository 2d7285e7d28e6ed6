import { ACTION_NAMES } from '../../../../engine/ironsprue/model/names';
import { ACTIONS } from '../../../../engine/ironsprue/model/terms';
import type { Ironsprue } from '../../../../engine/ironsprue/types';
import { actionTable } from '../../../../sim/report/actions';
import { lengthTable } from '../../../../sim/report/length';
import { decidingPartTable, ratingTable } from '../../../../sim/report/opinions';
import type { Reporter } from '../../../../sim/report/reporter';
import { comebackTable, DESTROYED, fieldedTable } from '../../../../sim/report/results';
import { ironsprue } from '../../files/game';
import { AIM_TEXTS } from '../aims';
import { differences, packTitle } from './packs';
import { battleTable, isFinished, mapTable } from './results';
import { type GameSummary, playedMatch } from './summary';

export const ironsprueReporter: Reporter<Ironsprue, GameSummary> = {
  system: ironsprue.rules.system,
  game: ironsprue,
  read: playedMatch,
  isSecret: ({ type }) => type === 'teamPicked',
  tables(games, opinions, pack) {
    const finished = games.filter(isFinished).filter(({ battle }) => battle === undefined);
    const battles = games.filter(isFinished).filter(({ battle }) => battle !== undefined);
    return [
      lengthTable(finished),
      mapTable(finished),
      ...(['kit', 'pilot'] as const).map((noun) =>
        fieldedTable(finished, { id: `${noun}s`, noun, fate: DESTROYED }, ({ mechs }) =>
          mechs.map((mech) => ({ name: mech[noun], side: mech.side, met: mech.destroyed })),
        ),
      ),
      comebackTable(finished, pack.numbers.game.rounds),
      ...(battles.length > 0 ? [battleTable(battles)] : []),
      ratingTable(opinions, AIM_TEXTS),
      actionTable(
        finished.filter(({ mechs }) => mechs.length > 0),
        Object.fromEntries(ACTIONS.map((action) => [action, ACTION_NAMES[action]])),
      ),
      decidingPartTable(opinions, 'part'),
    ];
  },
  packTitle,
  differences,
};
