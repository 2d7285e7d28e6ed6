import { create } from 'zustand';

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

/** These have no game in their address. The table, the replay and the debrief show whichever game the open match is. */
const SHARED: readonly Screen[] = [...WITH_A_STORED_GAME, 'library'];

export interface AddressedGame {
  system: string;
  /** The screen that opens one of the game's own kinds of link, such as a roster's. */
  screenForLink?: (hash: string) => Screen | undefined;
}

type Games = readonly [AddressedGame, ...AddressedGame[]];

interface Address {
  screen: Screen;
  /** The game in the address, or else the first. */
  system: string;
}

/** The address is the hash, so the site works under any path with no help from its host. */
export const useScreen = create<Address & { games: Games }>(() => ({
  screen: 'home',
  system: '',
  games: [{ system: '' }],
}));

/** `#/bench` is the first game's bench, and `#/tandem/bench` another's. By default, that of the game in the address. */
export function addressOf(screen: Screen, system = useScreen.getState().system): string {
  const plain = SHARED.includes(screen) || system === useScreen.getState().games[0].system;
  return `#/${plain ? '' : `${system}/`}${screen === 'home' ? '' : screen}`;
}

/** An address that means nothing is Home. */
export function readAddress(hash: string): Address {
  const { games } = useScreen.getState();
  for (const { system, screenForLink } of games) {
    const screen =
      screenForLink?.(hash) ?? (Object.keys(TITLES) as Screen[]).find((each) => hash === addressOf(each, system));
    if (screen) return { screen, system };
  }
  return { screen: 'home', system: games[0].system };
}

export function watchAddress(games: Games): void {
  const follow = (): void => useScreen.setState(readAddress(location.hash));
  useScreen.setState({ games });
  follow();
  addEventListener('hashchange', follow);
}

/** For an address that leads nowhere. It leaves no entry in the history, which Back would only bounce off. */
export function fallBackHome(): void {
  history.replaceState(null, '', addressOf('home'));
  useScreen.setState({ screen: 'home' });
}

export function goTo(screen: Screen, system?: string): void {
  const address = addressOf(screen, system);
  location.hash = address;
  // If the address is the same, so is the history's entry, and it may be marked with another game.
  history.replaceState(null, '');
  useScreen.setState(readAddress(address));
}
