import type { Rules } from '../core/rules';
import { evolve } from './evolve';
import { pendingDecision } from './flow/decision';
import { optionsFor } from './flow/options';
import { commandSchema } from './model/commands';
import { eventSchema } from './model/events';
import { eventSeenBy, stateSeenBy } from './model/secrets';
import { copyState, emptyState } from './model/state';
import { shownOddsSchema } from './odds/shown';
import { packSchema } from './pack/pack';
import { perform, refusalOf } from './perform';
import type { Tandem } from './types';

export const tandemRules: Rules<Tandem> = {
  system: 'tandem',
  schemas: { pack: packSchema, command: commandSchema, event: eventSchema, odds: shownOddsSchema },
  commandRule: 'T5',
  empty: emptyState,
  copy: copyState,
  evolve,
  pending: pendingDecision,
  options: optionsFor,
  refusal: refusalOf,
  perform,
  result: ({ result }) => result,
  obstacle: (scene, decision) =>
    decision.kind === 'turn' || optionsFor(scene, decision).length > 0
      ? null
      : 'It was saved at a choice that has no answer under this version of the rules.',
  // A Reaction is answered inside the opponent's turn, so taking it back would put the game in the wrong hands.
  sealsUndo: ({ kind }) => kind === 'overwatch' || kind === 'blow',
  isResult: ({ type }) => type === 'duelEnded' || type === 'battleEnded' || type === 'matchEnded',
  stateSeenBy,
  eventSeenBy,
};
