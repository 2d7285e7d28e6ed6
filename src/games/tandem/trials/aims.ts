import { ACTION_TYPES } from '../../../engine/tandem/model/commands';
import { SPEEDS } from '../../../engine/tandem/pack/terms';
import { type BalanceAim, judged, shareAtLeast, shareAtMost, shareIn, winRates } from '../../../sim/aims';
import { percentage } from '../../../sim/standings';
import { SPEED_NAMES } from '../words/labels';
import { type Batch, hasRosters, type Mode, usualMaps } from './batch';
import { ACTION_NAMES } from './names';
import type { Results } from './results';

/** How many games the aims are meant to be judged on. */
const GAMES_FOR_AIMS: Record<Mode, number> = { duel: 2000, career: 200 };

/** The share of careers that `veteran` is meant to win, in percent. */
export const CAREER_WINS = [50, 80] as const;

export const AIMS_ARE_FOR: Record<Mode, string> = {
  duel: `${GAMES_FOR_AIMS.duel.toLocaleString('en-GB')} or more Veteran duels with dealt crews, on every map`,
  career: `${GAMES_FOR_AIMS.career} or more Veteran careers with dealt crews`,
};

function duelAims(batch: Batch, results: Results): BalanceAim[] {
  const { speedShare, actionShare, contenders, orders } = results;
  const played = results.games > results.failed;
  const speeds = SPEEDS.map((speed) => ({ name: SPEED_NAMES[speed], value: speedShare[speed] }));
  const actions = ACTION_TYPES.map((action) => ({ name: ACTION_NAMES[action], value: actionShare[action] }));
  const inGood = orders.map(({ name, inGood }) => ({ name, value: inGood }));
  const [veteran, ...others] = contenders.filter((_, at) => batch.bots[at]?.name === 'veteran');
  const againstRandom = veteran && others.length === 0 && !hasRosters(batch);
  return [
    ...(againstRandom ? [judged('veteran', 'Wins for Veteran against Random', veteran.winRate, shareAtLeast(90))] : []),
    judged('firstSide', 'Wins for the side that wins ties', results.firstSideWinRate, shareIn(45, 55)),
    judged('speeds', 'The share of each speed', played ? speeds : null, shareAtLeast(15)),
    judged('actions', 'The share of each Action', played ? actions : null, shareAtMost(50)),
    judged('chassis', 'Wins for each chassis', winRates(results.chassis), shareAtMost(60)),
    judged('orders', 'Good loadouts that hold each Order', inGood, [
      'some, but not all',
      (share) => share > 0 && share < 1,
      percentage,
    ]),
  ];
}

const careerAims = ({ careerWinRate, missions }: Results): BalanceAim[] => [
  judged('careers', 'Careers won', careerWinRate, shareIn(...CAREER_WINS)),
  // The first is meant to be gentle.
  judged('missions', 'Wins in each mission after the first', winRates(missions.slice(1)), shareIn(50, 95)),
];

/** The aims of the standard pack. */
export const balanceAims = (batch: Batch, results: Results): BalanceAim[] =>
  batch.mode === 'duel' ? duelAims(batch, results) : careerAims(results);

/** Whether a batch is of the kind and size that the aims were set for. */
export const suitsAims = (batch: Batch, { games, failed }: Results): boolean =>
  games - failed >= GAMES_FOR_AIMS[batch.mode] &&
  !hasRosters(batch) &&
  batch.bots.every(({ name }) => name === 'veteran') &&
  (batch.mode === 'career' || usualMaps(batch.pack).every((id) => batch.maps.includes(id)));
