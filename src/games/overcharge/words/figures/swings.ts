import { opponent, type Side } from '../../../../engine/core/sides';
import type { GameEvent } from '../../../../engine/overcharge/model/events';
import { battleOf, SQUAD, unitOf } from '../../../../engine/overcharge/model/state';
import type { UnitId } from '../../../../engine/overcharge/model/terms';
import type { Pack } from '../../../../engine/overcharge/pack/pack';
import { totalOf } from '../../../../sim/arithmetic';
import type { Swing } from '../../../../sim/report/turningPoints';
import { goalProgress } from '../ground';
import { characterName, hexName, itemName, unitName } from '../names';
import { boardIn } from '../../../../engine/overcharge/scene';
import type { Moment } from './played';

/** How much damage weighs as a point of the lead: half the HP of an average frame. */
export const damagePerPoint = ({ frames }: Pack): number =>
  Math.max(1, Math.round(totalOf(frames, 'hp') / frames.length / 2));

/** What a trauma weighs, or a character who is Downed or dies. */
const WOUND = 0.5;

const ROUNDS_END = 'The round ends.';

/** Who gains by an event, how much, and the words for it. A later one with the same `topic` replaces those. */
interface Gain {
  side: Side;
  points: number;
  topic?: string;
  text: string;
}

/** `taken` is each unit's damage in this turn so far, and `holders` each terminal's before the event. */
function gainOf(moment: Moment, event: GameEvent, taken: Map<UnitId, number>, holders: Map<number, Side>): Gain | null {
  const { pack, state } = moment;
  const { mechPoints, terminalPoints } = pack.numbers.duel;
  const loss = (unit: UnitId, points: number, what: string, topic?: string): Gain => {
    return { side: opponent(unitOf(state, unit).side), points, topic, text: `${unitName(state, unit)} ${what}.` };
  };
  switch (event.type) {
    case 'damaged': {
      if (event.amount === 0) return null;
      const all = (taken.get(event.unit) ?? 0) + event.amount;
      taken.set(event.unit, all);
      return loss(event.unit, event.amount / damagePerPoint(pack), `takes ${all}`, `harm ${event.unit}`);
    }
    case 'trauma':
      return loss(event.unit, WOUND, `loses its ${itemName(pack, event.item)}`);
    case 'destroyed':
      return loss(
        event.unit,
        mechPoints,
        event.cause === 'meltdown' ? 'melts down' : 'is destroyed',
        `harm ${event.unit}`,
      );
    case 'downed':
    case 'died':
      return loss(event.unit, WOUND, event.type === 'died' ? 'dies' : 'is Downed', `harm ${event.unit}`);
    case 'mounted': {
      const { side, owner } = unitOf(state, event.mech);
      return side === owner ? null : { side, points: mechPoints, text: `${unitName(state, event.mech)} is stolen.` };
    }
    case 'terminalTaken': {
      const { side, thing } = event;
      const points = terminalPoints * (holders.has(thing) ? 2 : 1);
      holders.set(thing, side);
      return { side, points, text: `The terminal at ${hexName(boardIn(moment).things[thing]?.hex ?? 0)} is taken.` };
    }
    case 'goalAdvanced': {
      const { goal } = battleOf(state);
      if (!goal || goal.kind === 'hold') return null;
      return { side: SQUAD, points: mechPoints, text: `The goal is nearer: ${goalProgress(goal, event.progress)}.` };
    }
    default:
      return null;
  }
}

/** Follows a game, and adds to `swings` how far each turn and each end of a round moves the lead. */
export function swingWatcher(swings: Swing[]): (moment: Moment, event: GameEvent) => void {
  const [news, taken, holders] = [new Map<string, string>(), new Map<UnitId, number>(), new Map<number, Side>()];
  return (moment, event) => {
    const { state, at } = moment;
    const isRoundsEnd = event.type === 'died' && event.cause === 'untreated' && news.get('opening') !== ROUNDS_END;
    if (event.type === 'turnBegan' || isRoundsEnd) {
      swings.push({ at, round: battleOf(state).round, swing: 0, text: '' });
      for (const map of [news, taken]) map.clear();
      news.set('opening', event.type === 'turnBegan' ? `${characterName(state, event.unit)} acts.` : ROUNDS_END);
    }
    if (event.type === 'attackBegan') {
      const weapon = itemName(moment.pack, event.weapon);
      news.set(`${event.unit} ${event.weapon}`, `${unitName(state, event.unit)} uses the ${weapon}.`);
    }
    const [swing, gain] = [swings.at(-1), gainOf(moment, event, taken, holders)];
    if (!swing || !gain) return;
    news.set(gain.topic ?? `at ${at}`, gain.text);
    swing.swing += gain.side === 0 ? gain.points : -gain.points;
    swing.text = [...news.values()].join(' ');
  };
}
