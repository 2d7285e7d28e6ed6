import type { Side } from '../../../engine/core/sides';
import type { GameEvent } from '../../../engine/tandem/model/events';
import { unitOf } from '../../../engine/tandem/model/state';
import type { DamageCause } from '../../../engine/tandem/model/terms';
import type { Pack } from '../../../engine/tandem/pack/pack';
import { tandemRules } from '../../../engine/tandem/rules';
import { type LogLine, sentenceFor } from '../../../saves/log';
import { COMBAT_SENTENCES } from './sentences/combat';
import { MATCH_SENTENCES } from './sentences/match';
import type { Sentences } from './sentences/sentence';
import { TURN_SENTENCES } from './sentences/turns';
import { hasDice } from './tray';

const SENTENCES: Sentences = { ...MATCH_SENTENCES, ...TURN_SENTENCES, ...COMBAT_SENTENCES };

const ROLLED_DAMAGE: readonly DamageCause[] = ['directHit', 'order', 'fire', 'selfDestruct', 'landing'];
/** After these it is nobody's turn. */
const ENDS: readonly GameEvent['type'][] = [
  'turnEnded',
  'battleEnded',
  'duelEnded',
  'matchEnded',
  'markLanded',
  'roundEnded',
];

/** The game in plain sentences. They tell no more than the events do, so give it those that the viewer may see. */
export function logOf(pack: Pack, events: readonly GameEvent[]): LogLine[] {
  const state = tandemRules.empty();
  const [lines, earlier]: [LogLine[], GameEvent[]] = [[], []];
  let side: Side | null = null;
  for (const [at, event] of events.entries()) {
    tandemRules.evolve(state, event);
    if (event.type === 'decided') earlier.length = 0;
    if (event.type === 'turnBegan') side = unitOf(state, event.unit).side;
    if (ENDS.includes(event.type)) side = null;
    const sentence = sentenceFor(SENTENCES, event, { pack, state, earlier, next: events[at + 1] });
    const rolled = event.type === 'damaged' ? ROLLED_DAMAGE.includes(event.cause) : hasDice(event);
    if (sentence) lines.push({ ...sentence, at, side: event.type === 'declared' ? event.side : side, rolled });
    earlier.push(event);
  }
  return lines;
}
