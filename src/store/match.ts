import { ironsprueRules } from '../engine/ironsprue/rules';
import type { Ironsprue } from '../engine/ironsprue/types';
import type { SeededDice } from '../engine/core/dice';
import { create } from 'zustand';
import { pendingDecision } from '../engine/ironsprue/flow/decision';
import type { Command } from '../engine/ironsprue/model/commands';
import type { GameEvent } from '../engine/ironsprue/model/events';
import { openFrame } from '../engine/ironsprue/model/lookup';
import type { Refusal } from '../engine/core/refusal';
import { eventSeenBy } from '../engine/ironsprue/model/secrets';
import type { State } from '../engine/ironsprue/model/state';
import type { Side } from '../engine/core/sides';
import { canUndo, undo } from '../saves/undo';
import { eventsOf, type Match, submit } from '../saves/match';
import { prospectOf } from '../engine/core/prospect';
import type { RecordEntry, Save } from '../saves/save';
import type { ShownOdds } from '../engine/ironsprue/odds/shown';
import { autosave, bookmark, type StorageKey, storageKeyFor } from './autosave';
import { type Seats, TWO_PEOPLE } from './bots/seats';
import { gameContents } from './library/contents';
import { dismissPassingNotice, notify } from './notice';
import { clearPlan, holdPlan, type Plan, resumePlan, usePlanning } from '../games/ironsprue/table/planning';
import { cutTo, playTo, skip } from './playback';
import { persist } from './storage';
import { restartThinking, thinkingMs } from './thinking';

/** Leads a lesson: it lets only the lesson's commands through, and deals the dice. Its match is never stored. */
export interface Guide {
  objection: (match: Match<Ironsprue>, commands: readonly Command[]) => string | null;
  dice: (match: Match<Ironsprue>) => SeededDice;
}

/** The committed game. Views never read it: they get the shown state, which holds no secret. */
export const useMatch = create<{
  open: { match: Match<Ironsprue>; storageKey: StorageKey } | null;
  guide: Guide | null;
}>(() => ({
  open: null,
  guide: null,
}));

const publicEvents = ({ save }: Match<Ironsprue>): GameEvent[] =>
  eventsOf(save.record).map((event) => eventSeenBy(event, null));

function store(storageKey: StorageKey, match: Match<Ironsprue>): void {
  if (!useMatch.getState().guide) autosave(storageKey, () => gameContents(match));
}

/** Names one activation of a match. */
const turnOf = (state: State): string =>
  [state.results.length, state.round, openFrame(state, 'activation')?.mech].join();

function commit(match: Match<Ironsprue>, storageKey: StorageKey, show: (events: GameEvent[]) => void): void {
  useMatch.setState({ open: { match, storageKey } });
  clearPlan();
  if (prospectOf(ironsprueRules, match).decision?.kind === 'activation') resumePlan(turnOf(match.state));
  dismissPassingNotice();
  restartThinking();
  show(publicEvents(match));
}

/** Puts a match on the table. With no keeping it is new to this browser, and is stored beside the others. */
export function openMatch(match: Match<Ironsprue>, stored?: StorageKey): void {
  const storageKey = stored ?? storageKeyFor('games');
  bookmark(storageKey);
  useMatch.setState({ guide: null });
  commit(match, storageKey, cutTo);
  if (!stored) store(storageKey, match);
}

export function openGuided(match: Match<Ironsprue>, guide: Guide): void {
  useMatch.setState({ guide });
  commit(match, storageKeyFor('games'), cutTo);
}

/** The table then goes back to the game that this tab was playing. */
export function closeGuided(): void {
  if (!useMatch.getState().guide) return;
  skip();
  useMatch.setState({ open: null, guide: null });
}

export const useIsGuided = (): boolean => useMatch(({ guide }) => guide !== null);

/**
 * Answers decision number `decision` with one or more commands. Those after the first were planned for the same
 * activation, so if anything interrupts it they are not given, and their `plan` is offered again afterwards.
 * `odds` go with the last. Says whether all were given.
 */
export function give(
  decision: number,
  commands: readonly Command[],
  { odds, plan }: { odds?: ShownOdds; plan?: Plan } = {},
): boolean {
  const { open, guide } = useMatch.getState();
  if (open?.match.state.decisions !== decision) return false;
  const objection = prospectOf(ironsprueRules, open.match).obstacle ?? guide?.objection(open.match, commands);
  if (objection) {
    notify(objection);
    return false;
  }
  skip();
  let { match } = open;
  const asked = JSON.stringify(pendingDecision(match));
  let given = 0;
  for (const command of commands) {
    if (given > 0 && (JSON.stringify(pendingDecision(match)) !== asked || match.state.round !== open.match.state.round))
      break;
    const beside = {
      thinkingMs: given === 0 ? thinkingMs() : 0,
      ...(odds && given === commands.length - 1 && { odds }),
    };
    const outcome = submit(match, decision + given, command, beside, guide?.dice(match));
    if (outcome.refusal) {
      if (given === 0) notify(outcome.refusal.message, outcome.refusal.rule);
      break;
    }
    match = outcome.match;
    given++;
  }
  if (given === 0) return false;
  if (plan && given < commands.length) holdPlan(turnOf(open.match.state), plan);
  commit(match, open.storageKey, playTo);
  store(open.storageKey, match);
  return given === commands.length;
}

/** Gives a bot's answer, if `record` is still the game's. A mech being inspected stays open while bots play on. */
export function giveForBot(
  record: readonly RecordEntry<Ironsprue>[],
  command: Command,
  odds?: ShownOdds,
): Refusal | null {
  const { open } = useMatch.getState();
  if (open?.match.save.record !== record) return null;
  const outcome = submit(open.match, open.match.state.decisions, command, odds && { odds });
  if (outcome.refusal) return outcome.refusal;
  const { match } = outcome;
  const { inspected, showingView } = usePlanning.getState();
  commit(match, open.storageKey, playTo);
  const next = prospectOf(ironsprueRules, match).decision;
  if (next && match.save.seats[next.side].kind === 'bot') usePlanning.setState({ inspected, showingView });
  store(open.storageKey, match);
  return null;
}

export const useSeats = (): Seats => useMatch(({ open }) => open?.match.save.seats ?? TWO_PEOPLE);

export const useIsBranch = (): boolean => useMatch(({ open }) => open !== null && open.match.save.parent !== null);

export const useCanUndo = (): boolean => useMatch(({ open }) => open !== null && canUndo(open.match));

export function takeBack(): void {
  const { open } = useMatch.getState();
  if (!open) return;
  if (!canUndo(open.match))
    return notify('There is nothing to undo: a die rolled, a secret shown, a result or an opponent’s decision stands.');
  const match = undo(open.match);
  commit(match, open.storageKey, cutTo);
  store(open.storageKey, match);
}

/** A side may concede whoever's decision it is. */
export function concede(side: Side, scope: 'game' | 'match'): void {
  const state = useMatch.getState().open?.match.state;
  if (state) give(state.decisions, [{ type: 'concede', side, scope }]);
}

/** Changes what the open game's save keeps beside its record. */
export function annotate(change: Partial<Pick<Save, 'title' | 'notes' | 'reviews'>>): void {
  const { open } = useMatch.getState();
  if (!open) return;
  const match = { ...open.match, save: { ...open.match.save, ...change } };
  useMatch.setState({ open: { ...open, match } });
  void persist();
  store(open.storageKey, match);
}
