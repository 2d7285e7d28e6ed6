import { recordOf } from '../arithmetic';
import type { BatchOf, Contender, Edition } from '../batch';
import { countContest } from '../counting';
import { type Heat, heatOf } from '../heat';
import { contendersOf, leadText, readerOf, type Standing, standingOf, type Subject, totalsOf } from '../standings';
import { valueOf } from '../statistics';
import type { BaseResults } from '../summary';
import { type Counter, keyOf, type Tally } from '../tally';

// What is counted and reported alike for the games that have duels and one longer way to play, against a GM.

/** Counts who won a duel on a map, and which of the `endings` it had. */
export function countDuel(
  { add, stand }: Counter,
  duel: { firstSide: Contender | null; firstLoss: Contender | null; ending: string; battles: { map: string }[] },
  endings: object,
): void {
  stand('sides', 'firstSide', duel.firstSide);
  stand('sides', 'firstLoss', duel.firstLoss);
  for (const { map } of duel.battles) {
    stand('maps', map, 0);
    stand('firstSides', map, duel.firstSide);
  }
  for (const ending of Object.keys(endings)) add(keyOf('endings', ending), duel.ending === ending);
}

/** The same for one battle of a longer game. */
export function countBattle(
  counter: Counter,
  id: string,
  { map, ended, rounds }: { map: string; ended: { won: boolean; cause: string } | null; rounds: number },
  endings: object,
): void {
  countContest(counter, 'battles', id, ended?.won === true);
  countContest(counter, 'maps', map, ended?.won === true);
  counter.add(keyOf('battles', 'rounds', id), rounds);
  for (const ending of Object.keys(endings)) counter.add(keyOf('endings', ending), ended?.cause === ending);
}

/** Counts where turns ended and mechs died. */
export function countHeat({ add, mark }: Counter, battles: readonly (Heat & { map: string })[]): void {
  for (const { map, stood, died } of battles) {
    mark('stood', map, stood);
    mark('died', map, died);
    add(keyOf('maps', 'kills', map), died.length);
  }
}

/** Its own standing is the first contender's there: in a longer game, the players' in its battles. */
export interface MapStanding extends Standing, Heat {
  firstSide: Standing;
  kills: number | null;
}

/** Rates are fractions of 1. What belongs to the other mode is null or empty, as is a figure with nothing to work it out from. */
export interface ModeResults extends BaseResults {
  decisions: number;
  /** Wins for the side that has the first edge in a duel. */
  firstSideWinRate: number | null;
  comebackRate: number | null;
  perGame: Record<string, number | null>;
  actionShare: Record<string, number>;
  damageShare: Record<string, number>;
  /** Numbers of duels, or of a longer game's battles. */
  endings: Record<string, number>;
  firstSide: Standing;
  comeback: Standing;
  maps: MapStanding[];
}

interface Terms {
  contenders: [string, string];
  sides: [first: Subject, firstLoss: Subject];
  maps: readonly Subject[];
  cells: number;
  /** Each by its IDs. */
  names: Record<'perGame' | 'actions' | 'damage' | 'endings', object>;
  /** How the players fared in a longer game, in a sentence. */
  longerText: (players: Standing) => string;
}

export function modeResults(
  batch: BatchOf & { mode: string },
  tally: Tally,
  edition: Edition,
  terms: Terms,
): ModeResults {
  const { sides, names } = terms;
  const read = readerOf(tally, edition);
  const standing = (table: string, subject: Subject): Standing => standingOf(tally, edition, table, subject);
  const contenders = contendersOf(tally, edition, terms.contenders);
  const [firstSide, comeback] = [standing('sides', sides[0]), standing('sides', sides[1])];
  return {
    ...totalsOf(batch, tally, edition),
    decisions: read('perGame', 'decisions').count,
    verdict: batch.mode === 'duel' ? leadText(contenders) : terms.longerText(contenders[0]),
    firstSideWinRate: firstSide.winRate,
    comebackRate: comeback.winRate,
    perGame: recordOf(Object.keys(names.perGame), (figure) => valueOf(read('perGame', figure))),
    actionShare: recordOf(Object.keys(names.actions), (action) => read('actions', action).value),
    damageShare: recordOf(Object.keys(names.damage), (cause) => read('damage', cause).value),
    endings: recordOf(Object.keys(names.endings), (ending) => read('endings', ending).count),
    ...{ contenders, firstSide, comeback },
    maps: terms.maps.map((map) => ({
      ...standing('maps', map),
      firstSide: standing('firstSides', map),
      kills: valueOf(read('maps', 'kills', map.id)),
      ...heatOf(tally, edition, map.id, terms.cells),
    })),
  };
}
