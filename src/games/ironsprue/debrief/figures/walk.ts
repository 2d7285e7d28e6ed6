import { evolve } from '../../../../engine/ironsprue/evolve';
import type { Command } from '../../../../engine/ironsprue/model/commands';
import type { GameEvent } from '../../../../engine/ironsprue/model/events';
import { emptyState, type Mech, type State } from '../../../../engine/ironsprue/model/state';
import type { MechId } from '../../../../engine/ironsprue/model/terms';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';

/** As much of a save's entry as the debrief reads. */
export interface Recorded {
  command: Command;
  events: readonly GameEvent[];
  thinkingMs?: number;
  odds?: readonly { mech: MechId; meanDamage: number; kill: number }[];
}

/** One game of a match, counted from 0. */
export interface Played {
  pack: Pack;
  record: readonly Recorded[];
  game: number;
}

export interface Moment {
  event: GameEvent;
  entry: Recorded;
  /** How many of the record's events have happened, this one included. */
  at: number;
  pack: Pack;
  /** The state after the event. It changes in place, so copy what is to be kept. */
  state: State;
}

/** A game's events, from the picking of its teams to its end. */
export function* walk({ pack, record, game }: Played): Generator<Moment> {
  const state = emptyState();
  let at = 0;
  for (const entry of record) {
    for (const event of entry.events) {
      const during = state.results.length;
      if (during > game) return;
      evolve(state, event);
      at++;
      if (during === game) yield { event, entry, at, pack, state };
    }
  }
}

/** The mechs that an event has just fielded: both teams, a reinforcement, or none. */
export const arrivals = ({ event, state }: Pick<Moment, 'event' | 'state'>): readonly Mech[] =>
  event.type === 'teamsRevealed' ? state.mechs : event.type === 'reinforcementCame' ? state.mechs.slice(-1) : [];

/** The games whose teams were revealed. One conceded before that has nothing to tell. */
export function gamesFielded(record: readonly Recorded[]): number[] {
  const games: number[] = [];
  let ended = 0;
  for (const { type } of record.flatMap(({ events }) => events)) {
    if (type === 'teamsRevealed') games.push(ended);
    if (type === 'gameEnded') ended++;
  }
  return games;
}
