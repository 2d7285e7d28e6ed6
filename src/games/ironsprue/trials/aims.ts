import { ACTION_NAMES } from '../../../engine/ironsprue/model/names';
import { ACTIONS } from '../../../engine/ironsprue/model/terms';
import { atLeast, type BalanceAim, judged, shareAtLeast, shareIn, shareUnder, winRates } from '../../../sim/aims';
import { decimal } from '../../../sim/standings';
import { type Batch, usualMaps } from './batch';
import type { Results } from './results';
import { namedWithKind } from './subjects';

/** How many `veteran` games the aims are meant to be judged on. */
export const GAMES_FOR_AIMS = 2000;

/** The aims of the standard pack. Trios are judged on the kits alone, and pilots and parts on random builds alone. */
export function balanceAims({ rosters }: Batch, results: Results): BalanceAim[] {
  const { perGame, actionShare } = results;
  const finished = results.games - results.failed;
  const actions = ACTIONS.map((action) => ({ name: ACTION_NAMES[action], value: actionShare[action] }));
  const byRosters =
    rosters === 'kits'
      ? [judged('trios', 'Wins for each trio of kits', winRates(results.trios), shareIn(42, 58))]
      : [
          judged('pilots', 'Wins for each pilot', winRates(results.pilots), shareIn(40, 60)),
          judged('parts', 'Wins for each part', winRates(results.parts.map(namedWithKind)), shareIn(40, 60)),
        ];
  return [
    judged('firstPlacer', 'Wins for the side that places first', results.firstPlacerWinRate, shareIn(46, 54)),
    ...(typeof rosters === 'string' ? byRosters : []),
    judged('kills', 'Kills in a game', perGame.kills, ['2–3.5', (value) => value >= 2 && value <= 3.5, decimal]),
    judged('wipeOuts', 'Games ended by a wipe-out', results.wipeRate, shareIn(10, 30)),
    judged('partsLost', 'Parts lost in a game, Cores aside', perGame.partsLost, atLeast(4)),
    judged('criticals', 'Critical effects in a game', perGame.criticals, atLeast(1.5)),
    judged('stressRolls', 'Stress rolls in a game', perGame.stressRolls, atLeast(1)),
    judged('comebacks', 'Wins for the side that loses a mech first', results.comebackRate, shareAtLeast(25)),
    judged('actions', 'The share of each action', finished === 0 ? null : actions, shareIn(1, 40)),
    judged('aimedAtCore', 'Volleys that are Aimed Shots at the Core', results.aimedCoreShare, shareUnder(20)),
    judged('draws', 'Draws', finished === 0 ? null : results.draws / finished, shareUnder(2)),
  ];
}

/** Whether a batch is of the kind and size that the aims were set for. */
export function suitsAims({ pack, bots, rosters, maps }: Batch, { games, failed }: Results): boolean {
  const usual = usualMaps(pack);
  return (
    games - failed >= GAMES_FOR_AIMS &&
    typeof rosters === 'string' &&
    bots.every(({ name }) => name === 'veteran') &&
    maps.length === usual.length &&
    usual.every((id) => maps.includes(id))
  );
}
