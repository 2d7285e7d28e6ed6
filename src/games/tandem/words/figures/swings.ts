import type { Side } from '../../../../engine/core/sides';
import { sum } from '../../../../engine/core/sum';
import type { EventOf, GameEvent } from '../../../../engine/tandem/model/events';
import { battleOf, PLAYERS, unitOf } from '../../../../engine/tandem/model/state';
import type { Pack } from '../../../../engine/tandem/pack/pack';
import { listed } from '../../../../saves/words';
import type { Swing } from '../../../../sim/report/turningPoints';
import { goalProgress } from '../items';
import { SPEED_NAMES } from '../labels';
import { characterName, orderName, sideName, unitName } from '../names';
import { battleName } from '../progress';
import { blowSource } from '../sources';
import type { Moment } from './tally';

/** How much damage weighs as a point of the lead: the Metal of an average chassis. */
export const damagePerPoint = ({ chassis }: Pack): number =>
  Math.round(sum(chassis.map(({ metal }) => metal)) / chassis.length);

const forFirst = (side: Side, points: number): number => (side === 0 ? points : -points);

/** What a stretch of play begins with. Null for an event that begins none. */
function openingOf({ pack, state }: Moment, event: GameEvent): string | null {
  if (event.type === 'turnBegan') return `${characterName(state, event)} takes a ${SPEED_NAMES[event.speed]} turn.`;
  if (event.type === 'markLanded') return `The marked ${orderName(pack, event.mark.order)} lands.`;
  if (event.type === 'roundEnded') return 'The round ends.';
  return event.type === 'roundBegan' ? 'The round begins.' : null;
}

/**
 * Follows a duel or a mission, and adds to `swings` how far each turn, each marked Order and each end of a round moves
 * the lead. Holding the beacon counts only when it changes hands.
 */
export function swingWatcher(swings: Swing[]): (moment: Moment, event: GameEvent) => void {
  let open: { swing: Swing; opening: string; blows: EventOf<'damaged'>[]; news: Map<string, string> } | null = null;
  let holder: Side | null = null;
  return (moment, event) => {
    const { pack, state, at } = moment;
    const opening = openingOf(moment, event);
    if (opening !== null) {
      const several = state.mode === 'career' && (pack.missions[state.mission]?.battles.length ?? 0) > 1;
      const swing = { at, round: battleOf(state).round, swing: 0, text: '' };
      swings.push(swing);
      open = { swing, opening: several ? `${battleName(moment)}: ${opening}` : opening, blows: [], news: new Map() };
    }
    if (!open) return;
    const { swing, blows, news } = open;
    if (event.type === 'damaged' || event.type === 'destroyed') {
      if (event.type === 'damaged') blows.push(event);
      const own = blows.filter(({ unit }) => unit === event.unit);
      const sources = listed([...new Set(own.map((blow) => blowSource(pack, blow)))]);
      const fate = event.type === 'damaged' ? `takes ${sum(own.map(({ amount }) => amount))}` : 'is destroyed';
      news.set(`unit ${event.unit}`, `${unitName(state, event.unit)} ${fate}${sources && ` (${sources})`}.`);
      const killPoints = state.mode === 'duel' ? pack.numbers.duel.killPoints : 1;
      const lost = event.type === 'damaged' ? event.amount / damagePerPoint(pack) : killPoints;
      swing.swing -= forFirst(unitOf(state, event.unit).side, lost);
    } else if (event.type === 'scored' && event.cause === 'beacon' && event.side !== holder) {
      holder = event.side;
      news.set('beacon', `${sideName(state, holder)} takes the beacon.`);
      swing.swing += forFirst(holder, event.points);
    } else if (event.type === 'goalAdvanced') {
      const { goal } = battleOf(state);
      if (!goal || goal.kind === 'protect' || goal.kind === 'defeat') return;
      news.set('goal', `The goal is nearer: ${goalProgress(goal, event.progress)}.`);
      swing.swing += forFirst(PLAYERS, 1);
    } else return;
    swing.text = [open.opening, ...news.values()].join(' ');
  };
}
