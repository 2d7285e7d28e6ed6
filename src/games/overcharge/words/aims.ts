import type { Aims } from '../../../saves/game';

/** The aims that players rate, by their names in a save. */
export const AIM_TEXTS: Aims = {
  budget: { name: 'The turn is a budget', claim: 'Choosing how to spend my AP was a real decision in most turns.' },
  readable: { name: 'A readable turn', claim: 'I could tell what a turn would do before I took it.' },
  position: { name: 'Position matters', claim: 'Height, walls and footprints counted for more than the dice did.' },
  heat: { name: 'Heat tempts', claim: 'Overcharge was tempting, and its Heat was a real price.' },
  onFoot: { name: 'On foot matters', claim: 'A pilot on foot had something worth doing.' },
  tension: { name: 'Tense to the end', claim: 'I did not know who would win until the last rounds.' },
  pace: { name: 'A brisk game', claim: 'A duel or a battle took about twenty minutes, and never dragged.' },
};
