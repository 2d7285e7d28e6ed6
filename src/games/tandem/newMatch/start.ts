import type { Dice } from '../../../engine/core/dice';
import { pendingDecision } from '../../../engine/tandem/flow/decision';
import type { Command } from '../../../engine/tandem/model/commands';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { duelMaps } from '../../../engine/tandem/pack/playableMaps';
import { beginDealt, type DuelSetup, mapFor, NO_DUEL_MAP, playersOf, USUAL_DUEL } from '../../../store/duelSetup';
import { AGAINST_A_BOT, SAME_NAMES, type Seats } from '../../../store/match/seats';
import { openAnswered, openAtTable } from '../../../store/startMatch';
import { suggestedDeployment } from '../bots/crews';
import { dealCrews } from '../bots/deal';
import { tandem } from '../files/game';
import { withPlayablePack } from '../workshop/packs';
import { BOTS } from './seats';

/** All that is chosen before a duel or a career begins. */
export interface Setup extends DuelSetup {
  mode: 'duel' | 'career';
  /** The crews and their first Orders are dealt, with no muster. */
  dealt: boolean;
  /** A duel's. */
  level: number;
  /** A career's. */
  crews: number;
}

export const USUAL_SETUP: Setup = { ...USUAL_DUEL, dealt: false, level: 0, crews: 2 };

/** The first command, or why there can be none. */
function opening(pack: Pack, setup: Setup, dice: Dice): Command | string {
  const { mode, dealt, level, duels, crews } = setup;
  const players = playersOf(setup, BOTS);
  if (!players) return SAME_NAMES;
  if (mode === 'career')
    return { type: 'beginCareer', players, crews, dealt: dealt ? dealCrews(pack, 0, crews, dice, { mode }) : null };
  const map = mapFor(setup, duelMaps(pack), dice);
  if (map === null) return NO_DUEL_MAP;
  const each = pack.numbers.duel.crews;
  const all = dealt ? dealCrews(pack, level, 2 * each, dice) : null;
  return { type: 'beginDuel', players, map, level, duels, dealt: [all && all.slice(0, each), all && all.slice(each)] };
}

/** Says whether it began. */
export function startMatch(pack: Pack, setup: Setup): boolean {
  const match = beginDealt(tandem, pack, setup, opening);
  if (match) openAtTable(match);
  return match !== null;
}

/** A single duel, dealt and deployed: by default on a random map. The pack must be sound. */
export function playDealtDuel(pack: Pack, choices: Partial<Pick<Setup, 'map' | 'seats'>>): void {
  const begun = beginDealt(tandem, pack, { ...USUAL_SETUP, ...choices, dealt: true }, opening);
  if (!begun) return;
  openAnswered(begun, (match) => {
    const decision = pendingDecision(match);
    return decision?.kind === 'deploy' ? suggestedDeployment(match, decision) : null;
  });
}

/** A career of two dealt crews, by default against the bot. The pack must be sound. */
export const playDealtCareer = (pack: Pack, seats = AGAINST_A_BOT): void =>
  void startMatch(pack, { ...USUAL_SETUP, mode: 'career', seats, dealt: true });

export const startQuickGame = (seats: Seats): void => withPlayablePack((pack) => playDealtDuel(pack, { seats }));
