import type { Side } from '../../core/sides';
import type { UnitId } from './terms';

export type Decision = { side: Side } & (
  | { kind: 'end' }
  | { kind: 'deploy'; units: UnitId[] }
  /** O4. Who acts next, of these characters. */
  | { kind: 'pick'; units: UnitId[] }
  /** `unit` is the character: a pilot or a drone. */
  | { kind: 'turn'; unit: UnitId }
  /** O18. Whether the mech `unit` Fights the one that is moving. */
  | { kind: 'reaction'; unit: UnitId; mover: UnitId; cause: 'breakAway' | 'sentry' }
  | { kind: 'repairs' }
);

export type DecisionKind = Decision['kind'];
export type DecisionOf<K extends DecisionKind> = Extract<Decision, { kind: K }>;
