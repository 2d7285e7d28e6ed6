import { create } from 'zustand';

const SCREENS = ['home', 'new', 'table'] as const;
export type Screen = (typeof SCREENS)[number];

const addressed = (): Screen => SCREENS.find((screen) => location.hash === `#/${screen}`) ?? 'home';

/** The screen is the address's hash, so the site works under any path with no help from its host. */
export const useScreen = create<{ screen: Screen }>(() => ({ screen: addressed() }));

addEventListener('hashchange', () => useScreen.setState({ screen: addressed() }));

export function goTo(screen: Screen): void {
  location.hash = `#/${screen === 'home' ? '' : screen}`;
  useScreen.setState({ screen });
}
