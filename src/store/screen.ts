import { create } from 'zustand';
import { isRosterLink } from '../saves/rosterLink';

const SCREENS = [
  'home',
  'new',
  'table',
  'replay',
  'bench',
  'library',
  'debrief',
  'report',
  'lab',
  'workshop',
  'learn',
] as const;
export type Screen = (typeof SCREENS)[number];

const addressed = (): Screen =>
  isRosterLink(location.hash) ? 'bench' : (SCREENS.find((screen) => location.hash === `#/${screen}`) ?? 'home');

/** The screen is the address's hash, so the site works under any path with no help from its host. */
export const useScreen = create<{ screen: Screen }>(() => ({ screen: addressed() }));

addEventListener('hashchange', () => useScreen.setState({ screen: addressed() }));

/** For an address that leads nowhere. It leaves no entry in the history, which Back would only bounce off. */
export function fallBackHome(): void {
  history.replaceState(null, '', '#/');
  useScreen.setState({ screen: 'home' });
}

export function goTo(screen: Screen): void {
  location.hash = `#/${screen === 'home' ? '' : screen}`;
  useScreen.setState({ screen });
}
