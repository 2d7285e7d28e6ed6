import { anyOf, type Dice } from '../../../engine/core/dice';
import { pendingDecision } from '../../../engine/overcharge/flow/decision';
import type { Command } from '../../../engine/overcharge/model/commands';
import { GM, SQUAD, type State } from '../../../engine/overcharge/model/state';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { duelMaps } from '../../../engine/overcharge/pack/playableMaps';
import type { Build } from '../../../engine/overcharge/pack/squad';
import type { Scene } from '../../../engine/overcharge/scene';
import type { Overcharge } from '../../../engine/overcharge/types';
import type { Match } from '../../../saves/match';
import { beginDealt, type DuelSetup, mapFor, NO_DUEL_MAP, playersOf, USUAL_DUEL } from '../../../store/duelSetup';
import { AGAINST_A_BOT, SAME_NAMES, type Seats } from '../../../store/match/seats';
import { openAnswered, openAtTable } from '../../../store/startMatch';
import { suggestDeployment } from '../bots/suggest';
import { overcharge } from '../files/game';
import { sideName } from '../words/names';
import { withPlayablePack } from '../workshop/packs';
import { BOTS } from './seats';
import { sizedTo } from './squads';

/** All that is chosen before a duel or a sortie begins. */
export interface Setup extends DuelSetup {
  mode: State['mode'];
  /** Each side's. One that has none is dealt a ready-made squad. */
  squads: readonly (readonly Build[] | undefined)[];
  /** A sortie's. Without battles, they are drawn. */
  pilots: number;
  battles?: string[];
}

export const USUAL_SETUP: Setup = { ...USUAL_DUEL, squads: [], pilots: 3 };

/** The first command, or why there can be none. */
export function opening(pack: Pack, setup: Setup, dice: Dice): Command | string {
  const { mode, squads, duels, pilots, battles = null } = setup;
  const players = playersOf(setup, BOTS);
  if (!players) return SAME_NAMES;
  const dealt = (rival: Setup['squads'][number]): Build[] => {
    const others = pack.squads.filter(({ builds }) => builds !== rival);
    return anyOf(others.length > 0 ? others : pack.squads, dice).builds;
  };
  if (mode === 'sortie')
    return { type: 'beginSortie', players, squad: sizedTo(pack, squads[SQUAD] ?? dealt(undefined), pilots), battles };
  const first = squads[0] ?? dealt(squads[1]);
  const second = squads[1] ?? dealt(first);
  const { squad } = pack.numbers.duel;
  const map = mapFor(setup, duelMaps(pack), dice);
  if (map === null) return NO_DUEL_MAP;
  return {
    type: 'beginDuel',
    players,
    map,
    duels,
    squads: [sizedTo(pack, first, squad), sizedTo(pack, second, squad)],
  };
}

const begin = (pack: Pack, choices: Partial<Setup>): Match<Overcharge> | null =>
  beginDealt(overcharge, pack, { ...USUAL_SETUP, ...choices }, opening);

/** Says whether it began. */
export function startMatch(pack: Pack, choices: Partial<Setup>): boolean {
  const match = begin(pack, choices);
  if (match) openAtTable(match);
  return match !== null;
}

/** A single duel of two ready-made squads, deployed: by default on a random map. The pack must be sound. */
export function playDealtDuel(pack: Pack, choices: Partial<Pick<Setup, 'map' | 'seats'>>): void {
  const begun = begin(pack, choices);
  if (!begun) return;
  openAnswered(begun, (match): Command | null => {
    const decision = pendingDecision(match);
    if (decision?.kind === 'end') return { type: 'chooseEnd', end: decision.side };
    return decision?.kind === 'deploy' ? suggestDeployment(match, decision) : null;
  });
}

export const startQuickGame = (seats: Seats): void => withPlayablePack((pack) => playDealtDuel(pack, { seats }));

/** A sortie of a ready-made squad against the bot: of these battles, or else of drawn ones. The pack must be sound. */
export const playDealtSortie = (pack: Pack, battles?: string[]): void =>
  void startMatch(pack, { mode: 'sortie', seats: AGAINST_A_BOT, battles });

/** O33. A new sortie of the same players by the same rules, with the squad as refitted. */
export function goOutAgain({ pack, state }: Scene, builds: readonly Build[], seats: Seats): void {
  const names = [sideName(state, SQUAD), sideName(state, GM)];
  startMatch(pack, { mode: 'sortie', names, seats, squads: [builds], pilots: builds.length });
}
