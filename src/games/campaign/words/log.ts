import type { GameEvent } from '../../../engine/campaign/model/events';
import type { Pack } from '../../../engine/campaign/pack/pack';
import { campaignRules } from '../../../engine/campaign/rules';
import type { NoteRow } from '../../../saves/dice';
import { type LogLine, sentenceFor } from '../../../saves/log';
import { pilotName } from './names';
import { CHECK_SENTENCES } from './sentences/checks';
import { COMPANY_SENTENCES } from './sentences/company';
import type { Sentences } from './sentences/sentence';
import { STORY_SENTENCES } from './sentences/story';
import { rowsOf } from './tray';

const SENTENCES: Sentences = { ...STORY_SENTENCES, ...CHECK_SENTENCES, ...COMPANY_SENTENCES };

/** A line of the log, with the event that it tells and the dice behind it. */
export interface StoryLine extends LogLine {
  event: GameEvent;
  dice: NoteRow[];
}

/** What befalls several reserves or mechs at a stroke takes one sentence. */
function areToldAsOne(first: GameEvent | undefined, next: GameEvent | undefined): boolean {
  if (first?.type === 'reserveGone' && next?.type === 'reserveGone')
    return first.how === 'expired' && next.how === 'expired';
  return first?.type === 'repairsChanged' && next?.type === 'repairsChanged' && first.by === next.by;
}

function runFrom(events: readonly GameEvent[], at: number): GameEvent[] {
  let end = at + 1;
  while (areToldAsOne(events[at], events[end])) end++;
  return events.slice(at, end);
}

/** The campaign in plain sentences. */
export function logOf(pack: Pack, events: readonly GameEvent[]): StoryLine[] {
  const state = campaignRules.empty();
  const name = (pilot: number): string => pilotName(state, pilot);
  return events.flatMap((event, at) => {
    const before = SENTENCES[event.type] ? campaignRules.copy(state) : state;
    campaignRules.evolve(state, event);
    if (areToldAsOne(events[at - 1], event)) return [];
    const sentence = sentenceFor(SENTENCES, event, { pack, state, before, name, run: runFrom(events, at) });
    const dice = rowsOf(state, event);
    return sentence ? [{ ...sentence, at, side: null, rolled: dice.length > 0, event, dice }] : [];
  });
}
