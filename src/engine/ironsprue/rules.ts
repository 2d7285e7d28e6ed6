import { type Ironsprue } from './types';
import type { Rules } from '../core/rules';
import { evolve } from './evolve';
import { pendingDecision } from './flow/decision';
import { obstacleTo } from './flow/obstacle';
import { optionsFor } from './flow/options';
import { commandSchema } from './model/commands';
import type { DecisionKind } from './model/decisions';
import { eventSchema } from './model/events';
import { eventSeenBy, stateSeenBy } from './model/secrets';
import { copyState, emptyState } from './model/state';
import { shownOddsSchema } from './odds/shown';
import { packSchema } from './pack/pack';
import { perform, refusalOf } from './perform';

/** Secrets, and answers given inside the opponent's action, which taking back would put in the wrong hands. */
const BINDING: DecisionKind[] = ['team', 'swap', 'overwatch', 'defence', 'backupFire', 'share', 'strike', 'parry'];

export const ironsprueRules: Rules<Ironsprue> = {
  system: 'ironsprue',
  schemas: { pack: packSchema, command: commandSchema, event: eventSchema, odds: shownOddsSchema },
  commandRule: 'A4',
  empty: emptyState,
  copy: copyState,
  evolve,
  pending: pendingDecision,
  options: optionsFor,
  refusal: refusalOf,
  perform,
  result: ({ phase, matchWinner }) => (phase === 'over' ? { winner: matchWinner } : null),
  obstacle: obstacleTo,
  sealsUndo: ({ kind }) => BINDING.includes(kind),
  isResult: ({ type }) => type === 'gameEnded' || type === 'matchEnded',
  stateSeenBy,
  eventSeenBy,
};
