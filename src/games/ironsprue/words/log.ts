import { evolve } from '../../../engine/ironsprue/evolve';
import type { GameEvent } from '../../../engine/ironsprue/model/events';
import { emptyState } from '../../../engine/ironsprue/model/state';
import type { Side } from '../../../engine/core/sides';
import type { Pack } from '../../../engine/ironsprue/pack/pack';
import { COMBAT_SENTENCES } from './sentences/combat';
import { FLOW_SENTENCES } from './sentences/flow';
import type { Sentences, LogScene } from './sentences/sentence';
import { type LogLine, sentenceFor } from '../../../saves/log';
import { hasDice } from './lineDice';
import { BATTLE_SENTENCES } from './sentences/battle';

const SENTENCES: Sentences = { ...FLOW_SENTENCES, ...BATTLE_SENTENCES, ...COMBAT_SENTENCES };

/** The game in plain sentences. */
export function logOf(pack: Pack, events: readonly GameEvent[]): LogLine[] {
  const state = emptyState();
  const lines: LogLine[] = [];
  let side: Side | null = null;
  const scene: LogScene = { pack, state, last: {} };
  events.forEach((event, at) => {
    const sentence = sentenceFor(SENTENCES, event, scene);
    evolve(state, event);
    Object.assign(scene.last, { [event.type]: event });
    if (event.type === 'activationBegan') side = state.lastSide;
    if (event.type === 'activationEnded' || event.type === 'gameEnded') side = null;
    if (sentence) lines.push({ ...sentence, at, side, rolled: hasDice(event) });
  });
  return lines;
}
