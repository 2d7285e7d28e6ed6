import type { CommandOf } from './commands';
import type { MechId, Side } from './terms';

type Asked<K extends string, More = unknown> = K extends string ? { kind: K; side: Side } & More : never;
type AskedOfMech<K extends string, More = unknown> = Asked<K, { mech: MechId } & More>;

/** The one thing that the game is waiting for. Reactions may also be passed. */
export type Decision =
  | Asked<'team' | 'swap' | 'end' | 'placement' | 'nextMech'>
  | AskedOfMech<'activation' | 'share' | 'strike' | 'hold'>
  | AskedOfMech<'overwatch', { options: CommandOf<'takeOverwatchShot'>[] }>
  | AskedOfMech<'defence', { options: CommandOf<'defend'>[] }>
  | AskedOfMech<'backupFire', { options: CommandOf<'backupFire'>[] }>
  | AskedOfMech<'parry', { cost: number }>;

export type DecisionKind = Decision['kind'];
export type DecisionOf<K extends DecisionKind> = Extract<Decision, { kind: K }>;
