import type { Side } from '../../core/sides';
import type { Actor, UnitId } from './terms';

export type Decision = { side: Side } & (
  | { kind: 'muster' }
  | { kind: 'loadout' }
  | { kind: 'deploy'; units: UnitId[] }
  | { kind: 'declare' }
  | ({ kind: 'turn' } & Actor)
  /** Whether this character takes their Overwatch shot at the mech that is moving. */
  | ({ kind: 'overwatch'; mover: UnitId } & Actor)
  /** Whether this unit's Operator answers the first of `battle.blows`. */
  | { kind: 'blow'; unit: UnitId }
  /** T26. Who makes Quick Repairs before the next battle, if anyone. */
  | { kind: 'repairs' }
  | { kind: 'repairChoice'; unit: UnitId }
  | { kind: 'refit' }
);

export type DecisionKind = Decision['kind'];
export type DecisionOf<K extends DecisionKind> = Extract<Decision, { kind: K }>;
