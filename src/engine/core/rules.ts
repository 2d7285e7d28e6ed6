import type { z } from 'zod';
import type { Aiming } from './aims';
import type { Dice } from './dice';
import type { Refusal } from './refusal';
import type { Side } from './sides';

/** The types of one game. All are plain JSON. Code for any game at all uses `Types` itself. */
export interface Types {
  pack: Aiming & { id: string; name: string };
  /** `decisions` counts the `decided` events so far. */
  state: { decisions: number };
  command: { type: string };
  event: { type: string };
  decision: { kind: string; side: Side };
  /** The odds that the screen showed for a command, which a save keeps beside it. */
  odds: unknown;
}

/** All that a question about a game needs. */
export interface SceneOf<T extends Types> {
  pack: T['pack'];
  state: T['state'];
}

/** A scene that the rules may change, by events alone. */
export interface PlayOf<T extends Types> extends SceneOf<T> {
  dice: Dice;
  events: T['event'][];
}

export interface Rules<T extends Types> {
  /** The game's name in files. */
  system: string;
  schemas: { [K in 'pack' | 'command' | 'event' | 'odds']: z.ZodType<T[K]> };
  /** The ID of the rule to cite for a command that is late or malformed. */
  commandRule: string;

  empty(): T['state'];
  copy(state: T['state']): T['state'];
  /** Applies one event in place. It holds no rule, so old events fold the same way for ever. */
  evolve(state: T['state'], event: T['event']): void;

  /** Whose choice the game is waiting for. Between commands it is null only before the match and after it. */
  pending(scene: SceneOf<T>): T['decision'] | null;
  /** Legal answers to the pending decision. */
  options(scene: SceneOf<T>, decision: T['decision']): T['command'][];
  /** Why a well-formed command cannot be given now, or null if it can. */
  refusal(scene: SceneOf<T>, command: T['command']): Refusal | null;
  /** Carries out a checked command, beginning with a `decided` event, and runs on to the next real choice. */
  perform(play: PlayOf<T>, command: T['command']): void;
  /** Null until the match is over. A draw has no winner. */
  result(state: T['state']): { winner: Side | null } | null;
  /** Why a decision has no answer, in a game that was saved under rules that have since been fixed. */
  obstacle(scene: SceneOf<T>, decision: T['decision']): string | null;

  /** Whether the answer to this decision can never be taken back, even if it rolls no die. */
  sealsUndo(decision: T['decision']): boolean;
  /** Whether this event declares a result, which nobody takes back. */
  isResult(event: T['event']): boolean;

  /** With the secrets of other sides removed. A null viewer is the screen that both sides share. */
  stateSeenBy(state: T['state'], viewer: Side | null): T['state'];
  eventSeenBy(event: T['event'], viewer: Side | null): T['event'];
}
