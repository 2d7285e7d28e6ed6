import { createContext, type ReactNode, use } from 'react';
import { useStoreOf } from '../../../../store/match/hooks';
import { lazy } from '../../../../ui/kit/lazy';
import { ironsprue } from '../../files/game';
import type { BATTLE_VIEWS } from './battleViews';

const Views = createContext<typeof BATTLE_VIEWS | null>(null);

/** What only a battle shows, and null in any other game. */
export const useBattleViews = (): typeof BATTLE_VIEWS | null => use(Views);

const Fetched = lazy<{ children: ReactNode }>(async () => {
  const { BATTLE_VIEWS: views } = await import('./battleViews');
  return { default: ({ children }) => <Views value={views}>{children}</Views> };
});

/** A battle's table waits for its own views, which no other game fetches. */
export function WithBattleViews({ children }: { children: ReactNode }): ReactNode {
  return useStoreOf(ironsprue).getState().match.state.battle ? <Fetched>{children}</Fetched> : children;
}
