import { prospectOf } from '../../engine/core/prospect';
import type { Types } from '../../engine/core/rules';
import { withInner } from '../../saves/inner';
import { type Match, submit } from '../../saves/match';
import type { Save } from '../../saves/save';
import { canUndo, undo } from '../../saves/undo';
import { autosave } from '../autosave';
import { gameContents } from '../library/contents';
import { dismissPassingNotice, notify } from '../notice';
import { persist } from '../storage';
import { tellWhy } from '../tellWhy';
import type { MatchStore } from './matchStore';
import { type Playback, playbackAtEnd, playOn, publicEvents, skip } from './playback';
import { isBotsTurn } from './seats';

/** The match that is stored and exported: the store's own, or the one that it lies inside. */
export function wholeMatch({ outer, getState }: MatchStore): Match {
  const { match } = getState();
  return outer ? withInner(outer.match, outer.number, match.save) : match;
}

export function saveMatch(store: MatchStore): void {
  const [{ storageKey }, match] = [store, wholeMatch(store)];
  if (storageKey) autosave(storageKey, () => gameContents(match));
}

/** Puts a match with another record in the store. By default the playback plays on to its end. */
export function commit(
  store: MatchStore,
  match: Match,
  shown: Partial<Playback> = { events: publicEvents(match) },
): void {
  store.setState(({ playback, bots }) => ({
    match,
    playback: { ...playback, ...shown },
    bots: bots.failure === null ? bots : { ...bots, failure: null },
  }));
  dismissPassingNotice();
  store.thinking.restart();
  playOn(store);
  saveMatch(store);
}

export interface GiveOptions<T extends Types> {
  /** They go with the last command. */
  odds?: T['odds'];
  /** Whether the later commands still apply, for a game in which a new turn can begin with the very same decision. */
  stillApply?: (state: T['state']) => boolean;
}

/**
 * Answers decision number `decision` with one or more commands. Those after the first were planned for the same
 * question, so they are dropped if another comes between. Returns how many were given.
 */
export function give<T extends Types>(
  store: MatchStore<T>,
  decision: number,
  commands: readonly NoInfer<T>['command'][],
  { odds, stillApply = () => true }: GiveOptions<NoInfer<T>> = {},
): number {
  const { game, guide, thinking } = store;
  let { match } = store.getState();
  if (store.signal.aborted || match.state.decisions !== decision) return 0;
  const objection = prospectOf(game.rules, match).obstacle ?? guide?.objection(match, commands);
  if (objection) {
    notify(objection);
    return 0;
  }
  skip(store);
  const asked = JSON.stringify(game.rules.pending(match));
  let given = 0;
  for (const command of commands) {
    if (given > 0 && (JSON.stringify(game.rules.pending(match)) !== asked || !stillApply(match.state))) break;
    const beside = {
      thinkingMs: given === 0 ? thinking.read() : 0,
      ...(odds !== undefined && given === commands.length - 1 && { odds }),
    };
    const submitted = submit(match, decision + given, command, beside, guide?.dice(match));
    if (submitted.refusal) {
      if (given === 0) tellWhy(submitted.refusal);
      break;
    }
    match = submitted.match;
    given++;
  }
  if (given > 0) commit(store, match);
  return given;
}

export function takeBack(store: MatchStore): void {
  const { match } = store.getState();
  if (!canUndo(match))
    return notify('There is nothing to undo: a die rolled, a secret shown, a result or an opponent’s decision stands.');
  const undone = undo(match);
  commit(store, undone, playbackAtEnd(undone));
}

/** Whether these commands would stand for good: Undo would refuse, or a bot would answer before it could be pressed. */
export function isBeyondUndo<T extends Types>(
  store: MatchStore<T>,
  commands: readonly NoInfer<T>['command'][],
): boolean {
  if (store.guide) return false;
  let { match } = store.getState();
  for (const command of commands) {
    const submitted = submit(match, match.state.decisions, command);
    if (submitted.refusal) return false;
    match = submitted.match;
    if (!canUndo(match) || isBotsTurn(match)) return true;
  }
  return false;
}

/** Changes what the save holds beside its record. */
export function annotate(
  store: MatchStore,
  change: Partial<Pick<Save, 'title' | 'notes' | 'hints' | 'reviews'>>,
): void {
  store.setState(({ match }) => ({ match: { ...match, save: { ...match.save, ...change } } }));
  void persist();
  saveMatch(store);
}
