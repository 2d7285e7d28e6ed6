import type { Side } from '../../../engine/core/sides';
import type { EventOf, GameEvent } from '../../../engine/tandem/model/events';
import { GM } from '../../../engine/tandem/model/state';
import type { UnitId } from '../../../engine/tandem/model/terms';

/** The events from the last of this type on, or none if there is no such event. */
export function since(events: readonly GameEvent[], type: GameEvent['type']): readonly GameEvent[] {
  const at = events.findLastIndex((event) => event.type === type);
  return at < 0 ? [] : events.slice(at);
}

export interface Deeds {
  kills: number;
  mechsLost: number;
  salvage: string[];
}

/** What one of so many `crews` did in some whole battles. */
export function deedsOf(events: readonly GameEvent[], crews: number, crew: UnitId): Deeds {
  const deeds: Deeds = { kills: 0, mechsLost: 0, salvage: [] };
  let arrivals: Side[] = [];
  for (const event of events) {
    if (event.type === 'battleBegan') arrivals = [];
    else if (event.type === 'unitArrived') arrivals.push(event.side);
    else if (event.type === 'salvaged' && event.unit === crew && event.item !== null) deeds.salvage.push(event.item);
    else if (event.type === 'destroyed' && event.unit === crew) deeds.mechsLost++;
    else if (event.type === 'destroyed' && event.by === crew && arrivals[event.unit - crews] === GM) deeds.kills++;
  }
  return deeds;
}

/** T26. The dice of a crew's Quick Repairs since the last battle, in order. */
export const repairRolls = (events: readonly GameEvent[], crew: UnitId): EventOf<'checked' | 'repaired'>[] =>
  since(events, 'battleEnded').flatMap((event) =>
    (event.type === 'checked' || event.type === 'repaired') && event.unit === crew ? [event] : [],
  );
