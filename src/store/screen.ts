import { create } from 'zustand';
import { isRosterLink } from '../games/ironsprue/files/rosterLink';

const TITLES = {
  home: '',
  new: 'New match',
  table: 'Table',
  replay: 'Replay',
  bench: 'Bench',
  library: 'Library',
  debrief: 'Debrief',
  report: 'Playtest report',
  lab: 'Lab',
  workshop: 'Workshop',
  learn: 'Tutorial',
};
export type Screen = keyof typeof TITLES;

export const WITH_A_STORED_GAME: readonly Screen[] = ['table', 'replay', 'debrief'];

export const titleOf = (screen: Screen): string => (screen === 'home' ? 'Ironsprue' : `${TITLES[screen]} · Ironsprue`);

export const screenAt = (hash: string): Screen =>
  isRosterLink(hash) ? 'bench' : ((Object.keys(TITLES) as Screen[]).find((screen) => hash === `#/${screen}`) ?? 'home');

/** The screen is the address's hash, so the site works under any path with no help from its host. */
export const useScreen = create<{ screen: Screen }>(() => ({ screen: screenAt(location.hash) }));

addEventListener('hashchange', () => useScreen.setState({ screen: screenAt(location.hash) }));

/** For an address that leads nowhere. It leaves no entry in the history, which Back would only bounce off. */
export function fallBackHome(): void {
  history.replaceState(null, '', '#/');
  useScreen.setState({ screen: 'home' });
}

export function goTo(screen: Screen): void {
  location.hash = `#/${screen === 'home' ? '' : screen}`;
  // If the address is the same, so is the history's entry, and it may be marked with another game.
  history.replaceState(null, '');
  useScreen.setState({ screen });
}
