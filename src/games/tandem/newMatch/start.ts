import { anyOf, type Dice, seededDice } from '../../../engine/core/dice';
import type { Side } from '../../../engine/core/sides';
import { pendingDecision } from '../../../engine/tandem/flow/decision';
import type { Command } from '../../../engine/tandem/model/commands';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { duelMaps } from '../../../engine/tandem/pack/playableMaps';
import type { Tandem } from '../../../engine/tandem/types';
import type { Match } from '../../../saves/match';
import { randomId } from '../../../saves/uniqueId';
import { AGAINST_A_BOT, SAME_NAMES, type Seats, TWO_PEOPLE } from '../../../store/match/seats';
import { notify } from '../../../store/notice';
import { beginMatch, openAnswered, openAtTable } from '../../../store/startMatch';
import { suggestedDeployment } from '../bots/crews';
import { dealCrews } from '../bots/deal';
import { tandem } from '../files/game';
import { withPlayablePack } from '../workshop/packs';
import { defaultName } from './seats';

/** All that is chosen before a duel or a career begins. */
export interface Setup {
  mode: 'duel' | 'career';
  /** An empty one is filled in. */
  names: readonly string[];
  seats: Seats;
  /** Empty for a random one. */
  seed: string;
  /** The crews and their first Orders are dealt, with no muster. */
  dealt: boolean;
  /** A duel's. Without a playable map, one is drawn. */
  level: number;
  duels: 1 | 2;
  map: string | null;
  /** A career's. */
  crews: number;
}

export const USUAL_SETUP: Setup = {
  mode: 'duel',
  names: ['', ''],
  seats: TWO_PEOPLE,
  seed: '',
  dealt: false,
  level: 0,
  duels: 1,
  map: null,
  crews: 2,
};

/** The first command, or why there can be none. */
function opening(pack: Pack, setup: Setup, dice: Dice): Command | string {
  const { mode, names, seats, dealt, level, duels, crews } = setup;
  const player = (side: Side): { name: string } => ({ name: names[side]?.trim() || defaultName(mode, seats, side) });
  const players: [{ name: string }, { name: string }] = [player(0), player(1)];
  if (players[0].name === players[1].name) return SAME_NAMES;
  if (mode === 'career')
    return { type: 'beginCareer', players, crews, dealt: dealt ? dealCrews(pack, 0, crews, dice, { mode }) : null };
  const maps = duelMaps(pack);
  if (maps.length === 0) return 'These rules have no map that a duel can be played on.';
  const map = (maps.find(({ id }) => id === setup.map) ?? anyOf(maps, dice)).id;
  const each = pack.numbers.duel.crews;
  const all = dealt ? dealCrews(pack, level, 2 * each, dice) : null;
  return { type: 'beginDuel', players, map, level, duels, dealt: [all && all.slice(0, each), all && all.slice(each)] };
}

/** What is dealt and drawn follows from the seed too, by dice of its own. */
function begin(pack: Pack, setup: Setup): Match<Tandem> | null {
  const seed = setup.seed.trim() || randomId();
  const command = opening(pack, setup, seededDice(`${seed} deal`));
  if (typeof command !== 'string') return beginMatch(tandem, pack, command, { seats: setup.seats, seed });
  notify(command);
  return null;
}

/** Says whether it began. */
export function startMatch(pack: Pack, setup: Setup): boolean {
  const match = begin(pack, setup);
  if (match) openAtTable(match);
  return match !== null;
}

/** A single duel, dealt and deployed: by default on a random map. The pack must be sound. */
export function playDealtDuel(pack: Pack, choices: Partial<Pick<Setup, 'map' | 'seats'>>): void {
  const begun = begin(pack, { ...USUAL_SETUP, ...choices, dealt: true });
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
