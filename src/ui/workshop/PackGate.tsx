import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { dropPackQuestion, isPlayable, usePackChoice } from '../../store/packs/choosing';
import type { PackStore } from '../../store/packs/packStore';
import { fallBackHome, type Screen } from '../../store/screen';
import { BarredPack } from './BarredPack';

export interface FrameProps {
  screen: Screen;
  /** What to show in place of a screen that cannot be opened. */
  home: ReactNode;
  children: ReactNode;
}

/** Keeps a screen shut while the chosen pack will not do for it, and asks which rules to use. */
export function PackGate({ store, screen, home, children }: FrameProps & { store: PackStore }): ReactNode {
  const chosen = usePackChoice(store);
  // The bench works by a draft too, since that is where its builds can be mended.
  const barred = screen === 'bench' ? chosen === null : screen === 'new' && !isPlayable(store, chosen);
  const asked = useStore(store.shelf, ({ waiting }) => waiting !== null) && !isPlayable(store, chosen);
  useEffect(() => dropPackQuestion(store), [store, screen, chosen]);
  return (
    <>
      {barred ? home : children}
      {(barred || asked) && (
        <BarredPack store={store} onClose={barred ? fallBackHome : () => dropPackQuestion(store)} />
      )}
    </>
  );
}
