import { ACTION_TYPES } from '../../../engine/overcharge/model/commands';
import { type BalanceAim, judged, shareAtLeast, shareAtMost, shareIn, winRates } from '../../../sim/aims';
import { percentage } from '../../../sim/standings';
import { type Batch, hasRosters, type Mode, usualMaps } from './batch';
import { ACTION_NAMES, type Sight, SIGHT_NAMES } from './names';
import type { Results } from './results';

/** How many games the aims are meant to be judged on. */
const GAMES_FOR_AIMS: Record<Mode, number> = { duel: 2000, sortie: 200 };

/** The share of sorties that `veteran` is meant to complete, in percent. */
export const SORTIE_WINS = [40, 75] as const;

export const AIMS_ARE_FOR: Record<Mode, string> = {
  duel: `${GAMES_FOR_AIMS.duel.toLocaleString('en-GB')} or more Veteran duels with the ready-made squads, on every map`,
  sortie: `${GAMES_FOR_AIMS.sortie} or more Veteran sorties with the ready-made squads`,
};

function duelAims(batch: Batch, results: Results): BalanceAim[] {
  const actions = ACTION_TYPES.map((action) => ({ name: ACTION_NAMES[action], value: results.actionShare[action] }));
  const seen = (...sights: Sight[]): { name: string; value: number | null }[] =>
    sights.map((sight) => ({ name: SIGHT_NAMES[sight], value: results.turnsUp[sight] }));
  const [veteran, other] = results.contenders.filter((_, at) => batch.bots[at]?.name === 'veteran');
  const isAgainstRandom = veteran && !other && !hasRosters(batch);
  return [
    ...(isAgainstRandom
      ? [judged('veteran', 'Wins for Veteran against Random', veteran.winRate, shareAtLeast(90))]
      : []),
    judged('firstSide', 'Wins for the side that opens', results.firstSideWinRate, shareIn(45, 55)),
    judged('squads', 'Wins for each ready-made squad', winRates(results.squads), shareIn(40, 60)),
    judged('actions', 'The share of each action', results.games > results.failed ? actions : null, shareAtMost(50)),
    judged('overcharge', 'Mechs’ turns with an Overcharge', results.overchargeShare, shareIn(20, 70)),
    judged('common', 'Games with trauma, dodges, pilots on foot', seen('trauma', 'dodge', 'onFoot'), [
      'over 50%',
      (share) => share > 0.5,
      percentage,
    ]),
    judged('rare', 'Games with meltdowns, Rodeos', seen('meltdown', 'rodeo'), [
      'some',
      (share) => share > 0,
      percentage,
    ]),
  ];
}

/** The aims of the standard pack. */
export const balanceAims = (batch: Batch, results: Results): BalanceAim[] =>
  batch.mode === 'duel'
    ? duelAims(batch, results)
    : [judged('sorties', 'Sorties completed', results.sortieWinRate, shareIn(...SORTIE_WINS))];

/** Whether a batch is of the kind and size that the aims were set for. */
export function suitsAims(batch: Batch, { games, failed }: Results): boolean {
  const { mode, bots, maps, pack } = batch;
  const isUsual = !hasRosters(batch) && bots.every(({ name }) => name === 'veteran');
  return (
    isUsual &&
    games - failed >= GAMES_FOR_AIMS[mode] &&
    (mode === 'sortie' || usualMaps(pack).every((id) => maps.includes(id)))
  );
}
