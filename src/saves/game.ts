import type { z } from 'zod';
import type { Rules, SceneOf, Types } from '../engine/core/rules';
import type { DiceRow } from './dice';
import type { LogLine } from './log';
import type { Match } from './match';
import type { Save } from './save';
import type { Timeline } from './timeline';

/** How a game's saves hold its pack, for a game that keeps more than the pack itself. */
export interface SavedPack<T extends Types> {
  /** The save's further fields. */
  fields: z.ZodRawShape;
  write(pack: T['pack']): { pack: T['pack'] };
  /** The pack that the save plays by. */
  read(save: Save<T>): T['pack'];
}

/** What the library, the table and the replay need to know of a game's matches. */
export interface Telling<T extends Types> {
  /**
   * Throws `Inconsistency` for what no version of the rules could have led to. It must hold after every entry of a
   * record, and ask no rule, so that a later fix never shuts out an old game.
   */
  checkEntry(scene: SceneOf<T>): void;
  /** The same, just after each event, for a game whose events name things that its state does not keep. */
  checkEvent?(scene: SceneOf<T>, event: T['event']): void;
  /** The same, for what is checked once, after the last entry. */
  checkEnd(scene: SceneOf<T>): void;
  /** Who plays, how far they have got, and whether the match holds a secret that may not leave the browser. */
  listing(scene: SceneOf<T>): { players: string; progress: string; secret: boolean };
  withoutSecrets(match: Match<T>): Match<T>;
  /** The match in sentences. */
  log(pack: T['pack'], events: readonly T['event'][]): LogLine[];
  /** The dice behind the log's line for event `at`. */
  diceBehind(pack: T['pack'], events: readonly T['event'][], at: number): DiceRow[];
  /** Null until there is a board to show. */
  timeline(events: readonly T['event'][]): Timeline | null;
  /** How long the table dwells on an event before it shows the next, in milliseconds. */
  dwell(event: T['event'], replaying: boolean): number;
}

/** What a game is meant to do well, for its players to rate. The keys are in saves, and must never change. */
export type Aims = Readonly<Record<string, { name: string; claim: string }>>;

/** For a game whose matches hold matches of another game, numbered from 1 as they are called for. */
export interface Holder<T extends Types> {
  game: Game;
  /** What an inner match is called, and the outer one at the table and in its replay. */
  words: Record<'inner' | 'table' | 'replay', string>;
  /** How many have been called for. */
  count(state: T['state']): number;
  /** The number of the one that play waits on. */
  awaited(state: T['state']): number | null;
  /** How that one begins. */
  opening(scene: SceneOf<T>): { pack: Types['pack']; command: Types['command']; seats: Save['seats'] };
  /** The type of the command that hands back an inner match's outcome. */
  concludedBy: T['command']['type'];
  /** That command, or null while the inner match goes on. */
  conclusion(inner: SceneOf<Types>): T['command'] | null;
}

/** All that saves need of a game. */
export interface Game<T extends Types = Types> {
  rules: Rules<T>;
  savedPack?: SavedPack<T>;
  holder?: Holder<T>;
  aims: Aims;
  /** The most games that one match can hold, each of which may be reviewed. */
  mostGames: number;
  telling: Telling<T>;
}
