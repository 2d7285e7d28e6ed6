import { type ReactNode, useEffect } from 'react';
import { fallBackHome, type Screen } from '../../store/screen';
import { startLabForm } from './lab/form';
import { BarredPack } from './workshop/BarredPack';
import { dropPackQuestion, isPlayable, usePackChoice, usePackQuestion } from './workshop/chosen';
import { watchPacks } from './workshop/loading';

/** Runs once, before the first of Ironsprue's screens is shown. */
export function start(): Promise<void> {
  startLabForm();
  return watchPacks();
}

/** Keeps a screen shut while the chosen pack will not do for it, and asks which rules to use. */
export default function Frame({
  screen,
  home,
  children,
}: {
  screen: Screen;
  home: ReactNode;
  children: ReactNode;
}): ReactNode {
  const chosen = usePackChoice();
  // The bench works by a draft too, since that is where its kits can be rebuilt.
  const barred = screen === 'bench' ? chosen === null : screen === 'new' && !isPlayable(chosen);
  const asked = usePackQuestion(({ waiting }) => waiting !== null) && !isPlayable(chosen);
  useEffect(dropPackQuestion, [screen, chosen]);
  return (
    <>
      {barred ? home : children}
      {(barred || asked) && <BarredPack onClose={barred ? fallBackHome : dropPackQuestion} />}
    </>
  );
}
