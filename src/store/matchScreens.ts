import { create } from 'zustand';
import type { MatchStore } from './match/matchStore';
import { endReplay } from './match/playback';
import { scrubTo } from './match/replay';
import { closeMatch, useOpenMatch } from './openMatch';
import { goTo, readAddress, type Screen, useScreen, WITH_A_STORED_GAME } from './screen';
import { readSetting, writeSetting } from './settings';

/** Shows the open match's replay, with `at` of its events shown. */
export function openReplay(at: number): void {
  const store = useOpenMatch.getState();
  if (store) scrubTo(store, at);
  goTo('replay');
}

/** Remembers the replay's place until the returned function is called. A replay reached by its address starts from there. */
export function trackReplay(store: MatchStore): () => void {
  const record = (): void => {
    const { replaying, cursor } = store.getState().playback;
    if (replaying) writeSetting('sessionStorage', 'replay', String(cursor));
  };
  if (!store.getState().playback.replaying) scrubTo(store, Number(readSetting('sessionStorage', 'replay')) || 0);
  record();
  return store.subscribe(record);
}

const LISTS = ['report', 'library'] as const;

export const looksBack = (screen: Screen): boolean => screen === 'replay' || screen === 'debrief';

/** The list of games that the replay was opened from, and so leads back to, also after a reload. */
export const useOpenedFrom = create<(typeof LISTS)[number] | null>(() => null);

/** A copy made beside another tab's has a new key and the same ID, and is the one to stay with. */
interface Visit {
  key: string;
  id: string;
  /** The number of the match inside it that was open, if any. */
  inner?: number;
}

/** Marks the browser's history entry with its game, or else goes back to the game that it is marked with. */
function followHistory(store: MatchStore | null): void {
  const now: Visit | null = store?.storageKey
    ? { key: store.storageKey.key, id: (store.outer ?? store.getState()).match.save.id, inner: store.outer?.number }
    : null;
  const then = history.state as Visit | null;
  if (!then || (then.id === now?.id && then.inner === now.inner)) return history.replaceState(now, '');
  // With no game open, the screen fetches this one as it does after a reload.
  writeSetting('sessionStorage', 'game', then.key);
  writeSetting('sessionStorage', 'inner', String(then.inner ?? 0));
  if (now) closeMatch();
}

/** Keeps the open match in step with the screen, however that changes: by a link, by Back or by Forward. */
export function followScreens(): void {
  const list = LISTS.find((each) => each === readSetting('sessionStorage', 'openedFrom'));
  if (list && looksBack(useScreen.getState().screen)) useOpenedFrom.setState(list, true);
  // A match and one inside it share an address, so Back and Forward between them change no hash.
  addEventListener('popstate', () => {
    if (history.state) useScreen.setState(readAddress(location.hash));
  });
  useScreen.subscribe(({ screen }, before) => {
    const store = useOpenMatch.getState();
    if (store && screen !== 'replay') endReplay(store);
    if (WITH_A_STORED_GAME.includes(screen)) followHistory(store);
    if (!looksBack(screen)) useOpenedFrom.setState(null, true);
    else if (before.screen === 'report' || before.screen === 'library') useOpenedFrom.setState(before.screen, true);
    writeSetting('sessionStorage', 'openedFrom', useOpenedFrom.getState() ?? '');
  });
}
