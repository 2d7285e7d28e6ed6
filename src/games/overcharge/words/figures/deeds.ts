import type { GameEvent } from '../../../../engine/overcharge/model/events';
import { battleOf, unitOf } from '../../../../engine/overcharge/model/state';
import type { UnitId } from '../../../../engine/overcharge/model/terms';
import { unitName } from '../names';
import { actorOf, partyOf } from './parties';
import type { Deed, Moment, Played } from './played';

function deedIn({ state }: Moment, event: GameEvent): [Deed['deed'], UnitId] | null {
  switch (event.type) {
    case 'terminalTaken':
      return ['terminal', event.unit];
    case 'worksWrecked':
      return ['works', event.unit];
    case 'left':
    case 'downed':
    case 'died':
      return [event.type, event.unit];
    case 'helpedUp':
      return ['helpedUp', event.by];
    case 'dismounted':
      return event.cause === 'ejected' ? ['ejected', event.unit] : null;
    case 'rodeoRolled':
      return event.result === 'enter' || event.result === 'gut' ? ['rodeoWon', event.unit] : null;
    case 'mounted':
      return unitOf(state, event.mech).owner === unitOf(state, event.unit).side ? null : ['stole', event.unit];
    default:
      return null;
  }
}

/** Follows what is done for the score or the goal, and what becomes of those on foot. */
export function deedWatcher({ deeds, losses }: Played): (moment: Moment, event: GameEvent) => void {
  const terminals = new Map<number, Deed>();
  return (moment, event) => {
    const { state } = moment;
    if (event.type === 'roundEnded') for (const taken of terminals.values()) taken.held++;
    const found = deedIn(moment, event);
    if (!found) return;
    const deed = { ...actorOf(state, found[1]), deed: found[0], held: 0 };
    deeds.push(deed);
    if (event.type === 'terminalTaken') terminals.set(event.thing, deed);
    if (event.type !== 'mounted') return;
    const mech = { ...partyOf(state, event.mech), side: unitOf(state, event.mech).owner };
    losses.push({ ...mech, round: battleOf(state).round, how: 'taken', source: unitName(state, event.unit) });
  };
}
