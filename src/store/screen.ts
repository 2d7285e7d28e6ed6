import { create } from 'zustand';
import { PACK_MARK } from '../saves/linkMark';
import { useOpenMatch } from './openMatch';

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

export const titleOf = (screen: Screen, game: string): string =>
  screen === 'home' ? game : `${TITLES[screen]} · ${game}`;

/** These have no game in their address. The table, the replay and the debrief show whichever game the open match is. */
const SHARED: readonly Screen[] = [...WITH_A_STORED_GAME, 'library'];

export interface AddressedGame {
  system: string;
  name: string;
  /** The screen that opens one of the game's own kinds of link, such as a roster's. */
  screenForLink?: (hash: string) => Screen | undefined;
}

type Games = readonly [AddressedGame, ...AddressedGame[]];

interface Address {
  screen: Screen;
  /** The game in the address. A shared screen stays with the game that it was reached from. */
  system: string;
}

/** The address is the hash, so the site works under any path with no help from its host. */
export const useScreen = create<Address & { games: Games }>(() => ({
  screen: 'home',
  system: '',
  games: [{ system: '', name: '' }],
}));

/** The game on the screen, which at the table is the open match's. The Home of a match inside another is the outer one's. */
function shownSystem(wanted?: Screen): string {
  const { screen, system } = useScreen.getState();
  const open = WITH_A_STORED_GAME.includes(screen) ? useOpenMatch.getState() : null;
  return ((wanted === 'home' && open?.outer?.match) || open)?.game.rules.system ?? system;
}

export const shownGameName = (): string | undefined =>
  useScreen.getState().games.find(({ system }) => system === shownSystem('home'))?.name;

/** `#/bench` is the first game's bench, and `#/tandem/bench` another's. By default, that of the game on the screen. */
export function addressOf(screen: Screen, system = shownSystem(screen)): string {
  const plain = SHARED.includes(screen) || system === useScreen.getState().games[0].system;
  return `#/${plain ? '' : `${system}/`}${screen === 'home' ? '' : screen}`;
}

/** What stands before the letters in the address of a pack's link, which the game's workshop opens. */
export const packLinkStart = (system: string): string => addressOf('home', system).slice(0, -1) + PACK_MARK;

/** An address that means nothing is Home. */
export function readAddress(hash: string): Address {
  const { games } = useScreen.getState();
  for (const { system, screenForLink } of games) {
    const screen =
      (hash.startsWith(packLinkStart(system)) ? 'workshop' : screenForLink?.(hash)) ??
      (Object.keys(TITLES) as Screen[]).find((each) => [hash, `${hash}/`].includes(addressOf(each, system)));
    if (screen) return { screen, system: SHARED.includes(screen) ? shownSystem() : system };
  }
  return { screen: 'home', system: games[0].system };
}

export function watchAddress(games: Games): void {
  const follow = (): void => useScreen.setState(readAddress(location.hash));
  useScreen.setState({ games, system: games[0].system });
  follow();
  addEventListener('hashchange', follow);
}

/** For an address that leads nowhere. It leaves no entry in the history, which Back would only bounce off. */
export function fallBackHome(): void {
  const address = addressOf('home');
  history.replaceState(null, '', address);
  useScreen.setState(readAddress(address));
}

export function goTo(screen: Screen, system?: string): void {
  const address = addressOf(screen, system);
  location.hash = address;
  // If the address is the same, so is the history's entry, and it may be marked with another game.
  history.replaceState(null, '');
  useScreen.setState(readAddress(address));
}
