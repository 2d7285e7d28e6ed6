import { anyOf, type Dice, seededDice } from '../engine/core/dice';
import type { Types } from '../engine/core/rules';
import type { Side } from '../engine/core/sides';
import type { Game } from '../saves/game';
import type { Match } from '../saves/match';
import { randomId } from '../saves/uniqueId';
import { type BotLabels, type Players, seatName, TWO_PEOPLE } from './match/seats';
import { notify } from './notice';
import { beginMatch } from './startMatch';

/** What is chosen before any game of duels begins. A mode other than `duel` is played against a GM. */
export interface DuelSetup extends Players {
  mode: string;
  /** Empty for a random one. */
  seed: string;
  /** A duel's. Without a playable map, one is drawn. */
  duels: 1 | 2;
  map: string | null;
}

export const USUAL_DUEL = { mode: 'duel', names: ['', ''], seats: TWO_PEOPLE, seed: '', duels: 1, map: null } as const;

export const NO_DUEL_MAP = 'These rules have no map that a duel can be played on.';

type Seating = Pick<DuelSetup, 'mode' | 'names' | 'seats'>;

export const defaultName = ({ mode, seats }: Seating, side: Side, bots: BotLabels): string =>
  mode !== 'duel' && side === 1 ? 'The GM' : seatName(seats, side, bots);

/** The players, with any empty name filled in. Null if the two names are the same. */
export function playersOf(setup: Seating, bots: BotLabels): [{ name: string }, { name: string }] | null {
  const nameOf = (side: Side): string => setup.names[side]?.trim() || defaultName(setup, side, bots);
  return nameOf(0) === nameOf(1) ? null : [{ name: nameOf(0) }, { name: nameOf(1) }];
}

/** The chosen map's ID if it is among `maps`, or else a drawn one's. Null if there are none. */
export const mapFor = ({ map }: DuelSetup, maps: readonly { id: string }[], dice: Dice): string | null =>
  maps.length === 0 ? null : (maps.find(({ id }) => id === map) ?? anyOf(maps, dice)).id;

/**
 * Begins a match with the command that `opening` gives, or tells the player the reason that it gives instead. What it
 * deals and draws follows from the seed too, by dice of its own.
 */
export function beginDealt<T extends Types, Setup extends DuelSetup>(
  game: Game<T>,
  pack: T['pack'],
  setup: Setup,
  opening: (pack: T['pack'], setup: Setup, dice: Dice) => T['command'] | string,
): Match<T> | null {
  const seed = setup.seed.trim() || randomId();
  const command = opening(pack, setup, seededDice(`${seed} deal`));
  if (typeof command !== 'string') return beginMatch(game, pack, command, { seats: setup.seats, seed });
  notify(command);
  return null;
}
