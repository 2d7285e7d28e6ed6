import type { Rules } from '../core/rules';
import { evolve } from './evolve';
import { pendingDecision } from './flow/decision';
import { optionsFor } from './flow/options';
import { commandSchema } from './model/commands';
import { GM, PLAYERS } from './model/decisions';
import { eventSchema } from './model/events';
import { hasGm } from './model/lookup';
import { copyState, emptyState } from './model/state';
import { packSchema } from './pack/pack';
import { perform, refusalOf } from './perform';
import { type Campaign, oddsSchema } from './types';

export const campaignRules: Rules<Campaign> = {
  system: 'campaign',
  schemas: { pack: packSchema, command: commandSchema, event: eventSchema, odds: oddsSchema },
  commandRule: 'N18',
  empty: emptyState,
  copy: copyState,
  evolve,
  pending: pendingDecision,
  options: optionsFor,
  refusal: refusalOf,
  perform,
  // A story has an ending and no score, so the last mission stands for it.
  result: ({ phase, missions }) =>
    phase === 'over' ? { winner: missions.at(-1)?.won === false ? GM : PLAYERS } : null,
  obstacle: (scene, decision) =>
    hasGm(scene.state) || optionsFor(scene, decision).length > 0
      ? null
      : 'It was saved at a choice that has no answer under this version of the rules.',
  // A scene that has been read cannot be unread, and a battle's dice are in a save of its own.
  sealsUndo: ({ kind }) => kind === 'muster' || kind === 'battle',
  isResult: ({ type }) => ['sceneEntered', 'approachTaken', 'campaignEnded'].includes(type),
  stateSeenBy: (state) => state,
  eventSeenBy: (event) => event,
};
