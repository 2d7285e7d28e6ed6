import manifest from '../../package.json' with { type: 'json' };
import { type SeededDice, seededDice } from '../engine/core/dice';
import { isReseeded } from '../engine/core/events';
import type { Refusal } from '../engine/core/refusal';
import type { SceneOf, Types } from '../engine/core/rules';
import { step } from '../engine/core/step';
import type { Game } from './game';
import type { RecordEntry, Save } from './save';
import { sealedAfter } from './undo';

/** A save together with its game and the state that its events fold to. Never mutated. */
export interface Match<T extends Types = Types> extends SceneOf<T> {
  game: Game<T>;
  save: Save<T>;
}

export type Submitted<T extends Types> = { refusal: Refusal } | { refusal: null; match: Match<T> };

export const eventsOf = <E>(record: readonly { events: E[] }[]): E[] => record.flatMap(({ events }) => events);

/** The seed in force before the entry that answers `decision`, and how many dice it had given. */
export function seedAt(save: Save, decision: number): { seed: string; drawn: number } {
  let [seed, drawn] = [save.seed, 0];
  for (const { dice, events } of save.record.slice(0, decision)) {
    const last = events.at(-1);
    [seed, drawn] = last && isReseeded(last) ? [last.seed, 0] : [seed, drawn + dice];
  }
  return { seed, drawn };
}

export function diceFor(save: Save, decision: number): SeededDice {
  const { seed, drawn } = seedAt(save, decision);
  return seededDice(seed, drawn);
}

/** The events that an entry's command gives when it is run again: all but a reseeding. */
export const ruledEvents = <T extends Types>({ events }: RecordEntry<T>): T['event'][] =>
  events.filter((event) => !isReseeded(event));

/** Answers decision number `decision`. The dice go on from where the record left the seed. */
export function submit<T extends Types>(
  match: Match<T>,
  decision: number,
  command: T['command'],
  beside: Pick<RecordEntry<T>, 'thinkingMs' | 'odds'> = {},
  dice = diceFor(match.save, match.save.record.length),
): Submitted<T> {
  const { save, game } = match;
  const { drawn } = dice;
  const stepped = step(game.rules, match, decision, command, dice);
  if (stepped.refusal) return stepped;
  const entry = { decision, command, events: stepped.events, dice: dice.drawn - drawn, ...beside };
  const saved = { ...save, sealed: sealedAfter(match, entry), record: [...save.record, entry] };
  return { refusal: null, match: { ...match, state: stepped.state, save: saved } };
}

export type Origin = Pick<Save, 'id' | 'seed' | 'begunAt'>;

/** A save between two people, before its first command. */
export function blankSave<T extends Types>(game: Game<T>, pack: T['pack'], { id, seed, begunAt }: Origin): Save<T> {
  return {
    format: 'ironsprue/save',
    version: 1,
    system: game.rules.system,
    id,
    parent: null,
    appVersion: manifest.version,
    begunAt,
    seats: [{ kind: 'person' }, { kind: 'person' }],
    notes: [],
    reviews: [],
    seed,
    ...(game.savedPack?.write(pack) ?? { pack }),
    sealed: 0,
    record: [],
    ...(game.holder && { inner: [] }),
  };
}

export function newMatch<T extends Types>(
  game: Game<T>,
  pack: T['pack'],
  begin: T['command'],
  origin: Origin,
): Submitted<T> {
  return submit({ game, pack, state: game.rules.empty(), save: blankSave(game, pack, origin) }, 0, begin);
}
