import type { CommandOf } from './commands';
import type { MechId } from './terms';
import type { Side } from '../../core/sides';

export const DECISION_KINDS = [
  'team',
  'swap',
  'end',
  'placement',
  'nextMech',
  'activation',
  'share',
  'strike',
  'hold',
  'overwatch',
  'defence',
  'backupFire',
  'parry',
] as const;
export type DecisionKind = (typeof DECISION_KINDS)[number];

type Asked<K extends DecisionKind, More = unknown> = K extends string ? { kind: K; side: Side } & More : never;
type AskedOfMech<K extends DecisionKind, More = unknown> = Asked<K, { mech: MechId } & More>;

/** The one thing that the game is waiting for. Reactions may also be passed. */
export type Decision =
  | Asked<'team' | 'swap' | 'end' | 'placement' | 'nextMech'>
  | AskedOfMech<'activation' | 'share' | 'strike' | 'hold'>
  | AskedOfMech<'overwatch', { options: CommandOf<'takeOverwatchShot'>[] }>
  | AskedOfMech<'defence', { options: CommandOf<'defend'>[] }>
  | AskedOfMech<'backupFire', { options: CommandOf<'backupFire'>[] }>
  | AskedOfMech<'parry', { cost: number }>;

export type DecisionOf<K extends DecisionKind> = Extract<Decision, { kind: K }>;
