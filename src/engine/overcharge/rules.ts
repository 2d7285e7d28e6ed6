import type { Rules } from '../core/rules';
import { evolve } from './evolve';
import { pendingDecision } from './flow/decision';
import { optionsFor } from './flow/options';
import { commandSchema } from './model/commands';
import { eventSchema } from './model/events';
import { copyState, emptyState } from './model/state';
import { shownOddsSchema } from './odds/shown';
import { packSchema } from './pack/pack';
import { perform, refusalOf } from './perform';
import type { Overcharge } from './types';

export const overchargeRules: Rules<Overcharge> = {
  system: 'overcharge',
  schemas: { pack: packSchema, command: commandSchema, event: eventSchema, odds: shownOddsSchema },
  commandRule: 'O4',
  empty: emptyState,
  copy: copyState,
  evolve,
  pending: pendingDecision,
  options: optionsFor,
  refusal: refusalOf,
  perform,
  result: ({ result }) => result,
  obstacle: (scene, decision) =>
    decision.kind === 'deploy' && optionsFor(scene, decision).length === 0
      ? 'The map has no room for the squad.'
      : null,
  sealsUndo: ({ kind }) => kind === 'reaction',
  isResult: ({ type }) => type === 'duelEnded' || type === 'battleEnded' || type === 'matchEnded',
  // The game has no secrets.
  stateSeenBy: (state) => state,
  eventSeenBy: (event) => event,
};
