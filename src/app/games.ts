import type { ReactNode } from 'react';
import { isRosterLink } from '../games/ironsprue/files/isRosterLink';
import type { AddressedGame, Screen } from '../store/screen';
import { type Lazy, lazy } from '../ui/kit/lazy';
import { RulesNotFetched } from '../ui/rulebook/RulesDialog';
import type { LibraryGame } from '../store/library/games';

/** How to load a game's code. None of it is fetched until one of the game's screens is wanted. */
export interface GameEntry extends AddressedGame, LibraryGame {
  /** Goes around each of its screens. It may show `home` in place of one that cannot be opened. */
  Frame: Lazy<{ screen: Screen; home: ReactNode; children: ReactNode }>;
  /** Its `children` are the part of Home that is the same for every game. */
  Home: Lazy<{ children: ReactNode }>;
  Rulebook: Lazy<{ rule: string | null }>;
  screens: Record<Exclude<Screen, 'home' | 'library'>, Lazy>;
}

/** An address or a file that names no game means the first. */
export const GAMES: readonly [GameEntry, ...GameEntry[]] = [
  {
    system: 'ironsprue',
    name: 'Ironsprue',
    loadGame: async () => (await import('../games/ironsprue/files/game')).ironsprue,
    loadFiles: async () => (await import('../games/ironsprue/library')).ironsprueFiles,
    screenForLink: (hash) => (isRosterLink(hash) ? 'bench' : undefined),
    Frame: lazy(async () => {
      const frame = await import('../games/ironsprue/Frame');
      await frame.start();
      return frame;
    }),
    Home: lazy(() => import('../games/ironsprue/home/Home')),
    Rulebook: lazy(() => import('../games/ironsprue/rulebook/Rulebook'), RulesNotFetched),
    screens: {
      new: lazy(() => import('../games/ironsprue/newMatch/NewMatch')),
      table: lazy(() => import('../games/ironsprue/table/Playing')),
      replay: lazy(() => import('../games/ironsprue/replay/Replay')),
      debrief: lazy(() => import('../games/ironsprue/debrief/Debrief')),
      bench: lazy(() => import('../games/ironsprue/bench/Bench')),
      workshop: lazy(() => import('../games/ironsprue/workshop/Workshop')),
      lab: lazy(() => import('../games/ironsprue/lab/Lab')),
      report: lazy(() => import('../games/ironsprue/report/Playtests')),
      learn: lazy(() => import('../games/ironsprue/tutorial/Tutorial')),
    },
  },
];

export const gameEntry = (system: string): GameEntry => GAMES.find((game) => game.system === system) ?? GAMES[0];
