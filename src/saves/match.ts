import manifest from '../../package.json' with { type: 'json' };
import { type SeededDice, seededDice } from '../engine/core/dice';
import { evolve } from '../engine/ironsprue/evolve';
import { pendingDecision } from '../engine/ironsprue/flow/decision';
import type { Command, CommandOf } from '../engine/ironsprue/model/commands';
import type { DecisionKind } from '../engine/ironsprue/model/decisions';
import type { GameEvent } from '../engine/ironsprue/model/events';
import type { Refusal } from '../engine/core/refusal';
import { emptyState, type State } from '../engine/ironsprue/model/state';
import type { Pack } from '../engine/ironsprue/pack/pack';
import type { Scene } from '../engine/ironsprue/scene';
import { step } from '../engine/ironsprue/step';
import { type Entry, type Save, savedRules } from './save';

/** A save together with the state that its events fold to. Never mutated. */
export interface Match extends Scene {
  save: Save;
}

export type Submitted = { refusal: Refusal } | { refusal: null; match: Match };

export const eventsOf = (record: readonly Entry[]): GameEvent[] => record.flatMap(({ events }) => events);

export function fold(events: readonly GameEvent[]): State {
  const state = emptyState();
  for (const event of events) evolve(state, event);
  return state;
}

/** Secrets, and answers given inside the opponent's action, which taking back would put in the wrong hands. */
const BINDING: readonly DecisionKind[] = [
  'team',
  'swap',
  'overwatch',
  'defence',
  'backupFire',
  'share',
  'strike',
  'parry',
];

const deciderOf = (entry: Entry | undefined): number | undefined =>
  entry?.events.find((event) => event.type === 'decided')?.side;

/** A game can end with no die: by concession, or by the scoring that follows the last activation. */
const declaresResult = ({ events }: Entry): boolean =>
  events.some(({ type }) => type === 'gameEnded' || type === 'matchEnded');

/** Undo is free until a die is rolled, a secret is shown, a result is declared or the opponent has decided. */
function sealedAfter(match: Match, entry: Entry): number {
  const { record, sealed } = match.save;
  const decision = pendingDecision(match);
  if (entry.dice > 0 || !decision || BINDING.includes(decision.kind) || declaresResult(entry)) return record.length + 1;
  return deciderOf(entry) === deciderOf(record.at(-1)) ? sealed : record.length;
}

/** The seeded dice as they stood before the entry that answers `decision`. */
export function diceFor(save: Save, decision: number): SeededDice {
  let [seed, drawn] = [save.seed, 0];
  for (const { dice, events } of save.record.slice(0, decision)) {
    const last = events.at(-1);
    [seed, drawn] = last?.type === 'reseeded' ? [last.seed, 0] : [seed, drawn + dice];
  }
  return seededDice(seed, drawn);
}

/** The events that an entry's command gives when it is run again: all but a reseeding. */
export const ruledEvents = ({ events }: Entry): GameEvent[] => events.filter(({ type }) => type !== 'reseeded');

/** Answers decision number `decision`. The dice go on from where the record left the seed. */
export function submit(
  match: Match,
  decision: number,
  command: Command,
  beside: Pick<Entry, 'thinkingMs' | 'odds'> = {},
  dice = diceFor(match.save, match.save.record.length),
): Submitted {
  const { save, pack } = match;
  const { drawn } = dice;
  const outcome = step(match, decision, command, dice);
  if (outcome.refusal) return outcome;
  const entry: Entry = { decision, command, events: outcome.events, dice: dice.drawn - drawn, ...beside };
  const saved = { ...save, sealed: sealedAfter(match, entry), record: [...save.record, entry] };
  return { refusal: null, match: { pack, state: outcome.state, save: saved } };
}

export type Origin = Pick<Save, 'id' | 'seed' | 'begunAt'>;

/** A save between two people, before its first command. */
export function blankSave(pack: Pack, { id, seed, begunAt }: Origin): Save {
  return {
    format: 'ironsprue/save',
    version: 1,
    system: 'ironsprue',
    id,
    parent: null,
    appVersion: manifest.version,
    begunAt,
    seats: [{ kind: 'person' }, { kind: 'person' }],
    notes: [],
    reviews: [],
    seed,
    ...savedRules(pack),
    sealed: 0,
    record: [],
  };
}

export function newMatch(pack: Pack, begin: CommandOf<'beginMatch'>, origin: Origin): Submitted {
  return submit({ pack, state: emptyState(), save: blankSave(pack, origin) }, 0, begin);
}

/** Nobody takes back a result, whatever the file's `sealed` says, or a bot's decision, which it would only make again. */
export function canUndo({ save: { record, sealed, seats } }: Match): boolean {
  const last = record.at(-1);
  if (!last || record.length <= Math.max(1, sealed)) return false;
  if (last.events.at(-1)?.type === 'reseeded' || declaresResult(last)) return false;
  return seats[deciderOf(last) ?? 0]?.kind === 'person';
}

/** A note on what is taken back moves to the moment that play returns to. */
export function undo(match: Match): Match {
  if (!canUndo(match)) return match;
  const record = match.save.record.slice(0, -1);
  const events = eventsOf(record);
  const notes = match.save.notes.map((note) => ({ ...note, at: Math.min(note.at, events.length) }));
  return { pack: match.pack, state: fold(events), save: { ...match.save, notes, record } };
}
