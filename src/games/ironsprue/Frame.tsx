import { type ReactNode, useEffect } from 'react';
import { fallBackHome, type Screen } from '../../store/screen';
import { startLabForm } from './lab/form';
import { dropPackQuestion, isPlayable, usePackChoice } from '../../store/packs/choosing';
import { BarredPack } from '../../ui/workshop/BarredPack';
import { useStore } from 'zustand';
import { packStore } from './workshop/packs';
import { watchPacks } from '../../store/packs/loading';

/** Runs once, before the first of Ironsprue's screens is shown. */
export function start(): Promise<void> {
  startLabForm();
  return watchPacks(packStore);
}

const dropQuestion = (): void => dropPackQuestion(packStore);

interface FrameProps {
  screen: Screen;
  home: ReactNode;
  children: ReactNode;
}

/** Keeps a screen shut while the chosen pack will not do for it, and asks which rules to use. */
export default function Frame({ screen, home, children }: FrameProps): ReactNode {
  const chosen = usePackChoice(packStore);
  // The bench works by a draft too, since that is where its kits can be rebuilt.
  const barred = screen === 'bench' ? chosen === null : screen === 'new' && !isPlayable(packStore, chosen);
  const asked = useStore(packStore.shelf, ({ waiting }) => waiting !== null) && !isPlayable(packStore, chosen);
  useEffect(dropQuestion, [screen, chosen]);
  return (
    <>
      {barred ? home : children}
      {(barred || asked) && <BarredPack store={packStore} onClose={barred ? fallBackHome : dropQuestion} />}
    </>
  );
}
