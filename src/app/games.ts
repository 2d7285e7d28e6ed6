import type { ComponentType } from 'react';
import { ROSTER_MARK as CAMPAIGN_ROSTER } from '../games/campaign/files/rosterMark';
import { isRosterLink } from '../games/ironsprue/files/isRosterLink';
import { ROSTER_MARK as OVERCHARGE_ROSTER } from '../games/overcharge/files/rosterMark';
import { ROSTER_MARK as TANDEM_ROSTER } from '../games/tandem/files/rosterMark';
import { lettersAfter } from '../saves/linkMark';
import type { AddressedGame, Screen } from '../store/screen';
import { type Lazy, lazy } from '../ui/kit/lazy';
import { RulesNotFetched } from '../ui/rulebook/RulesDialog';
import type { HomeProps } from '../ui/home/HomePage';
import type { FrameProps } from '../ui/workshop/PackGate';
import type { LibraryGame } from '../store/library/games';

/** How to load a game's code. None of it is fetched until one of the game's screens is wanted. */
export interface GameEntry extends AddressedGame, LibraryGame {
  /** On its box, whose picture is `public/boxes/SYSTEM.svg`. */
  tagline: string;
  /** Its colour in the light theme and in the dark one, which style sheets read as `--accent`. */
  accent: readonly [string, string];
  /** What its screens are for, where that is not as in the other games. */
  purposes?: Partial<Record<Screen, string>>;
  /** Goes around each of its screens. */
  Frame: Lazy<FrameProps>;
  Home: Lazy<HomeProps>;
  Rulebook: Lazy<{ rule: string | null }>;
  screens: Record<Exclude<Screen, 'home' | 'library'>, Lazy>;
}

const frameOf = (
  load: () => Promise<{ default: ComponentType<FrameProps>; start: () => Promise<void> }>,
): Lazy<FrameProps> =>
  lazy(async () => {
    const frame = await load();
    await frame.start();
    return frame;
  });

/** An address or a file that names no game means the first. */
export const GAMES: readonly [GameEntry, ...GameEntry[]] = [
  {
    system: 'ironsprue',
    name: 'Ironsprue',
    tagline: 'Model kits that break part by part',
    accent: ['#b73a0a', '#ff9d73'],
    loadGame: async () => (await import('../games/ironsprue/files/game')).ironsprue,
    loadFiles: async () => (await import('../games/ironsprue/library')).ironsprueFiles,
    screenForLink: (hash) => (isRosterLink(hash) ? 'bench' : undefined),
    Frame: frameOf(() => import('../games/ironsprue/Frame')),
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
  {
    system: 'tandem',
    name: 'Tandem',
    tagline: 'Two to a mech, at a speed declared',
    accent: ['#0b6b66', '#6fd6cb'],
    loadGame: async () => (await import('../games/tandem/files/game')).tandem,
    loadFiles: async () => (await import('../games/tandem/library')).tandemFiles,
    screenForLink: (hash) => (lettersAfter(TANDEM_ROSTER, hash) === null ? undefined : 'bench'),
    Frame: frameOf(() => import('../games/tandem/Frame')),
    Home: lazy(() => import('../games/tandem/home/Home')),
    Rulebook: lazy(() => import('../games/tandem/rulebook/Rulebook'), RulesNotFetched),
    screens: {
      new: lazy(() => import('../games/tandem/newMatch/NewMatch')),
      table: lazy(() => import('../games/tandem/table/Playing')),
      replay: lazy(() => import('../games/tandem/replay/Replay')),
      debrief: lazy(() => import('../games/tandem/debrief/Debrief')),
      bench: lazy(() => import('../games/tandem/bench/Bench')),
      workshop: lazy(() => import('../games/tandem/workshop/Workshop')),
      lab: lazy(() => import('../games/tandem/lab/Lab')),
      report: lazy(() => import('../games/tandem/report/Playtests')),
      learn: lazy(() => import('../games/tandem/tutorial/Tutorial')),
    },
  },
  {
    system: 'overcharge',
    name: 'Overcharge',
    tagline: 'Three action points, and no misses',
    accent: ['#6a3fa0', '#c9a8f5'],
    loadGame: async () => (await import('../games/overcharge/files/game')).overcharge,
    loadFiles: async () => (await import('../games/overcharge/library')).overchargeFiles,
    screenForLink: (hash) => (lettersAfter(OVERCHARGE_ROSTER, hash) === null ? undefined : 'bench'),
    Frame: frameOf(() => import('../games/overcharge/Frame')),
    Home: lazy(() => import('../games/overcharge/home/Home')),
    Rulebook: lazy(() => import('../games/overcharge/rulebook/Rulebook'), RulesNotFetched),
    screens: {
      new: lazy(() => import('../games/overcharge/newMatch/NewMatch')),
      table: lazy(() => import('../games/overcharge/table/Playing')),
      replay: lazy(() => import('../games/overcharge/replay/Replay')),
      debrief: lazy(() => import('../games/overcharge/debrief/Debrief')),
      bench: lazy(() => import('../games/overcharge/bench/Bench')),
      workshop: lazy(() => import('../games/overcharge/workshop/Workshop')),
      lab: lazy(() => import('../games/overcharge/lab/Lab')),
      report: lazy(() => import('../games/overcharge/report/Playtests')),
      learn: lazy(() => import('../games/overcharge/tutorial/Tutorial')),
    },
  },
  {
    system: 'campaign',
    name: 'Campaign',
    tagline: 'Pilots with lives between their battles',
    accent: ['#9c2f55', '#f5a3bf'],
    purposes: { bench: 'Pilots’ sheets and their mechs', workshop: 'Write operations, change rules' },
    loadGame: async () => (await import('../games/campaign/files/game')).campaign,
    loadFiles: async () => (await import('../games/campaign/library')).campaignFiles,
    screenForLink: (hash) => (lettersAfter(CAMPAIGN_ROSTER, hash) === null ? undefined : 'bench'),
    Frame: frameOf(() => import('../games/campaign/Frame')),
    Home: lazy(() => import('../games/campaign/home/Home')),
    Rulebook: lazy(() => import('../games/campaign/rulebook/Rulebook'), RulesNotFetched),
    screens: {
      new: lazy(() => import('../games/campaign/newMatch/NewMatch')),
      table: lazy(() => import('../games/campaign/table/Playing')),
      replay: lazy(() => import('../games/campaign/journal/Journal')),
      debrief: lazy(() => import('../games/campaign/debrief/Debrief')),
      bench: lazy(() => import('../games/campaign/bench/Bench')),
      workshop: lazy(() => import('../games/campaign/workshop/Workshop')),
      lab: lazy(() => import('../games/campaign/lab/Lab')),
      report: lazy(() => import('../games/campaign/report/Playtests')),
      learn: lazy(() => import('../games/campaign/tutorial/Tutorial')),
    },
  },
];

export const accentOf = ({ accent }: GameEntry): Record<string, string> => ({
  '--accent-by-day': accent[0],
  '--accent-by-night': accent[1],
});

export const gameEntry = (system: string): GameEntry => GAMES.find((game) => game.system === system) ?? GAMES[0];
