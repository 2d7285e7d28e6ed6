import { create } from 'zustand';
import { tabStore } from '../tabStore';
import type { RosterTyped } from './rosterForm';
import { openTool } from './tools';

export interface SearchTyped extends RosterTyped {
  /** The keys of the rosters to beat, or null for the ready-made ones. */
  beat: string[] | null;
}

export const USUAL_SEARCH: SearchTyped = { pack: null, beat: null, level: 0, bot: 'veteran', games: '6000', seed: '1' };

/** By game. */
export const useSearchTyped = tabStore<Partial<Record<string, SearchTyped>>>('labSearch', {});

/** Whether a search waits to be started by the Lab, which is loaded late. */
export const useSearchWanted = create(() => false);

/** Goes to the Lab, and searches at once under the chosen pack, with the budget and seed that were last typed. */
export function openSearch(system: string, { beat, level }: Pick<SearchTyped, 'beat' | 'level'>): void {
  useSearchTyped.setState((all) => ({ [system]: { ...(all[system] ?? USUAL_SEARCH), pack: null, beat, level } }));
  useSearchWanted.setState(true);
  openTool('Search');
}
