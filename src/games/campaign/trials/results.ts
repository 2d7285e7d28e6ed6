import { counted } from '../../../saves/words';
import { recordOf } from '../../../sim/arithmetic';
import { type Edition, packOf } from '../../../sim/batch';
import {
  contendersOf,
  percentage,
  readerOf,
  type Standing,
  standingOf,
  type Subject,
  totalsOf,
} from '../../../sim/standings';
import { valueOf } from '../../../sim/statistics';
import type { BaseResults } from '../../../sim/summary';
import type { Tally } from '../../../sim/tally';
import { type Batch, CONTENDERS } from './batch';
import { PER_GAME_NAMES } from './figures';
import { subjectsIn } from './subjects';

/** All that a batch found under one pack. Rates are fractions of 1, and null with nothing to work them out from. */
export interface Results extends BaseResults {
  /** The games that came to each, by its ID. */
  endings: Record<string, number>;
  /** How many the operation has, and how many of them some game reached. */
  scenes: number;
  scenesReached: number;
  unreached: Subject[];
  battleWinRate: number | null;
  perGame: Record<string, number | null>;
  /** Their games are the times that they were played. */
  missions: Standing[];
  battles: Standing[];
}

export function resultsOf(batch: Batch, tally: Tally, edition: Edition): Results {
  const { endings, scenes, missions, battles } = subjectsIn(packOf(batch, edition), batch);
  const read = readerOf(tally, edition);
  const missed = (table: string, all: Subject[]): Subject[] => all.filter(({ id }) => read(table, id).count === 0);
  const reached = (table: string, all: Subject[]): number => all.length - missed(table, all).length;
  const standings = (table: string, all: Subject[]): Standing[] =>
    all.map((each) => standingOf(tally, edition, table, each));
  const [totals, fought] = [totalsOf(batch, tally, edition), read('overall', 'battles')];
  const seen = `Bots reached ${reached('scenes', scenes)} of ${counted(scenes.length, 'scene')} and ${reached('endings', endings)} of ${counted(endings.length, 'ending')}`;
  const won = fought.of > 0 ? `, and won ${percentage(valueOf(fought))} of ${counted(fought.of, 'battle')}` : '';
  return {
    ...totals,
    verdict: totals.games === totals.failed ? 'No operation has been finished.' : `${seen}${won}.`,
    endings: recordOf(
      endings.map(({ id }) => id),
      (id) => read('endings', id).count,
    ),
    scenes: scenes.length,
    scenesReached: reached('scenes', scenes),
    unreached: missed('scenes', scenes),
    battleWinRate: valueOf(fought),
    perGame: recordOf(Object.keys(PER_GAME_NAMES), (figure) => valueOf(read('perGame', figure))),
    contenders: contendersOf(tally, edition, CONTENDERS),
    missions: standings('missions', missions),
    battles: standings('battles', battles),
  };
}
