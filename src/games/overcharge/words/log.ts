import type { Side } from '../../../engine/core/sides';
import type { GameEvent } from '../../../engine/overcharge/model/events';
import { unitOf } from '../../../engine/overcharge/model/state';
import type { Pack } from '../../../engine/overcharge/pack/pack';
import { overchargeRules } from '../../../engine/overcharge/rules';
import { type LogLine, sentenceFor } from '../../../saves/log';
import { unitName } from './names';
import { COMBAT_SENTENCES } from './sentences/combat';
import { MATCH_SENTENCES } from './sentences/match';
import type { Sentences } from './sentences/sentence';
import { TURN_SENTENCES } from './sentences/turns';
import { rollsBehind } from './tray';

const SENTENCES: Sentences = { ...MATCH_SENTENCES, ...TURN_SENTENCES, ...COMBAT_SENTENCES };

/** The game in plain sentences. */
export function logOf(pack: Pack, events: readonly GameEvent[]): LogLine[] {
  const state = overchargeRules.empty();
  const name = (unit: number): string => unitName(state, unit);
  let began = 0;
  return events.flatMap((event, at) => {
    overchargeRules.evolve(state, event);
    if (event.type === 'decided') began = at;
    const sentence = sentenceFor(SENTENCES, event, {
      pack,
      state,
      name,
      earlier: events.slice(began, at),
      next: events[at + 1],
    });
    const turn = state.result ? null : state.battle?.turn;
    const side: Side | null = turn ? unitOf(state, turn.unit).side : null;
    return sentence ? [{ ...sentence, at, side, rolled: rollsBehind(events, at).length > 0 }] : [];
  });
}
