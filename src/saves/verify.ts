import type { Refusal } from '../engine/core/refusal';
import { step } from '../engine/core/step';
import { awaitedIn, beginInner } from './inner';
import { openSave } from './openSave';
import { diceFor, type Match, ruledEvents } from './match';
import type { Save } from './save';

/** Where a record first parts from what its commands give under today's rules. */
export interface Difference {
  decision: number;
  /** A path into the file, such as `record[12].events[3].die`. */
  place: string;
  message: string;
}

interface Mismatch {
  path: string;
  saved: unknown;
  rerun: unknown;
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

function mismatch(saved: unknown, rerun: unknown, path: string): Mismatch | null {
  if (!isObject(saved) || !isObject(rerun)) return saved === rerun ? null : { path, saved, rerun };
  for (const key of new Set([...Object.keys(saved), ...Object.keys(rerun)])) {
    const found = mismatch(saved[key], rerun[key], Array.isArray(saved) ? `${path}[${key}]` : `${path}.${key}`);
    if (found) return found;
  }
  return null;
}

function quoted(value: unknown): string {
  if (value === undefined) return 'nothing';
  return isObject(value) && typeof value.type === 'string'
    ? `a "${value.type}" event`
    : JSON.stringify(value).slice(0, 80);
}

/** The values of a secret are not told, but only the field of its event that holds it. */
function told({ path, saved, rerun }: Mismatch, secret: boolean): string {
  const field = secret && /\.events\[\d+\]\.(\w+)/.exec(path)?.[1];
  if (field) return `the ${field} in the save is not the one that its command makes`;
  return `the save has ${quoted(saved)}, and the rules give ${quoted(rerun)}`;
}

const refusalText = ({ rule, message }: Refusal): string => `rule ${rule} refuses it: ${message.replace(/\.$/, '')}`;

/** Verifies the inner match that `outer` waits on: how it began, its own record, and the outcome that came back. */
function innerDifference(outer: Match): Difference | null {
  const { game, state, save } = outer;
  const { decisions: decision } = state;
  const index = save.inner?.findIndex(({ number }) => number === awaitedIn(outer)) ?? -1;
  const held = save.inner?.[index]?.save;
  if (!game.holder || !held) return null;
  const place = `inner[${index}].save`;
  const begun = beginInner(outer);
  if (begun.refusal) return { decision, place, message: refusalText(begun.refusal) };
  const inner = openSave(game.holder.game, held);
  const startOf = ({ seed, pack, record }: Save): unknown => ({
    seed,
    pack,
    record: [{ command: record[0]?.command }],
  });
  const wrongStart = mismatch(startOf(held), startOf(begun.match.save), place);
  if (wrongStart) return { decision, place: wrongStart.path, message: told(wrongStart, false) };
  const within = firstDifference(inner);
  if (within) return { ...within, decision, place: `${place}.${within.place}` };
  const command = save.record[decision]?.command;
  if (command?.type !== game.holder.concludedBy) return null;
  const wrongEnd = mismatch(command, game.holder.conclusion(inner) ?? undefined, `record[${decision}].command`);
  return wrongEnd && { decision, place: wrongEnd.path, message: told(wrongEnd, false) };
}

/** Runs every command again on the save's own pack and seed. Null if each gives just the events that were recorded. */
export function firstDifference(match: Match): Difference | null {
  const { game, pack, save } = match;
  const { rules, holder } = game;
  let state = rules.empty();
  let dice = diceFor(save, 0);
  for (const [decision, entry] of save.record.entries()) {
    const place = `record[${decision}]`;
    const { drawn } = dice;
    const outcome = step(rules, { pack, state }, decision, entry.command, dice);
    if (outcome.refusal) return { decision, place: `${place}.command`, message: refusalText(outcome.refusal) };
    const inside = holder?.awaited(state) !== holder?.awaited(outcome.state) && innerDifference({ ...match, state });
    if (inside) return inside;
    const events = ruledEvents(entry);
    const found = mismatch({ events, dice: entry.dice }, { events: outcome.events, dice: dice.drawn - drawn }, place);
    if (found) {
      const seen = (all: typeof events): unknown => ({ events: all.map((event) => rules.eventSeenBy(event, null)) });
      const isSecret = mismatch(seen(events), seen(outcome.events), place)?.path !== found.path;
      return { decision, place: found.path, message: told(found, isSecret) };
    }
    state = outcome.state;
    if (events.length < entry.events.length) dice = diceFor(save, decision + 1);
  }
  return innerDifference(match);
}
