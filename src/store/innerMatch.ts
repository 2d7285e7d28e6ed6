import type { Match } from '../saves/match';
import { awaitedIn, beginInner, innerSave } from '../saves/inner';
import { openSave } from '../saves/openSave';
import type { StorageKey } from './autosave';
import { give, saveMatch, wholeMatch } from './match/commands';
import type { MatchStore } from './match/matchStore';
import { openMatch } from './openMatch';
import { goTo, useScreen } from './screen';
import { tellWhy } from './tellWhy';

/** Makes the next match shown a step in the browser's history, even if its address is the same. */
export function stepTo(screen: 'table' | 'replay'): void {
  if (useScreen.getState().screen === screen) history.pushState(null, '');
  goTo(screen);
}

/** Goes back to the match that this one lies in. If that waits on this one and this one is over, it is told the outcome. False if it has been left already. */
function leave(store: MatchStore): boolean {
  if (store.signal.aborted) return false;
  const whole = wholeMatch(store);
  const isAwaited = awaitedIn(whole) === store.outer?.number;
  const command = isAwaited && whole.game.holder?.conclusion(store.getState().match);
  const outer = openMatch(whole, store.storageKey);
  if (command) give(outer, whole.state.decisions, [command]);
  return true;
}

/** Opens the match with this number inside `match`, and begins it if it is awaited and new. Null if there is none. */
export function openInner(match: Match, storageKey: StorageKey | undefined, number: number | null): MatchStore | null {
  const { holder } = match.game;
  const [save, isAwaited] = [innerSave(match.save, number), awaitedIn(match) === number];
  if (!holder || number === null || !(save || isAwaited)) return null;
  const opened = save
    ? { refusal: null, match: openSave(holder.game, save) }
    : beginInner(match, new Date().toISOString());
  if (opened.refusal) {
    tellWhy(opened.refusal);
    return null;
  }
  const store: MatchStore = openMatch(opened.match, storageKey, {
    match,
    number,
    words: holder.words,
    isAwaited,
    leave(screen = 'table') {
      if (leave(store)) stepTo(screen);
    },
  });
  if (!save) saveMatch(store);
  // One that was called off can be looked back at, but not played on.
  if (!isAwaited && !holder.conclusion(opened.match)) {
    const unsubscribe = useScreen.subscribe(({ screen }) => screen === 'table' && leave(store) && goTo('table'));
    store.signal.addEventListener('abort', unsubscribe);
  }
  return store;
}

/** Opens a match that holds others at the one with this number. By default, at the one being played, if any. */
export function openWithin(match: Match, storageKey: StorageKey | undefined, number = awaitedIn(match)): void {
  if (!(innerSave(match.save, number) && openInner(match, storageKey, number))) openMatch(match, storageKey);
}
