import { type ComponentType, type ReactNode, useEffect } from 'react';
import { standardPack } from '../games/ironsprue/files/standardPack';
import { useMatch } from '../store/match';
import { dismissScreenNotices } from '../store/notice';
import { closeRules, useRulebook } from '../store/rulebook';
import { fallBackHome, type Screen, screenAt, titleOf, useScreen, WITH_A_STORED_GAME } from '../store/screen';
import { dropPackQuestion, isPlayable, usePackChoice, usePackQuestion } from '../games/ironsprue/workshop/chosen';
import { lateScreen } from '../ui/kit/late';
import { Notices } from '../ui/kit/Notices';
import { useScreensFromTheTop } from '../ui/kit/scroll';
import { StorageNotices } from '../ui/library/StorageNotices';
import { Home } from './home/Home';
import { Playing } from '../games/ironsprue/table/Playing';
import { RulesDialog } from '../ui/rulebook/RulesDialog';
import { BarredPack } from '../games/ironsprue/workshop/BarredPack';
import { TouchedTitle } from '../ui/kit/Tip';

const SCREENS: Record<Screen, ComponentType & { fetch?: () => void }> = {
  home: Home,
  new: lateScreen(() => import('../games/ironsprue/newMatch/NewMatch')),
  table: Playing,
  library: lateScreen(() => import('../ui/library/Library')),
  replay: lateScreen(() => import('../games/ironsprue/replay/Replay')),
  bench: lateScreen(() => import('../games/ironsprue/bench/Bench')),
  debrief: lateScreen(() => import('../games/ironsprue/debrief/Debrief')),
  report: lateScreen(() => import('../games/ironsprue/report/Playtests')),
  lab: lateScreen(() => import('../games/ironsprue/lab/Lab')),
  workshop: lateScreen(() => import('../games/ironsprue/workshop/Workshop')),
  learn: lateScreen(() => import('../games/ironsprue/tutorial/Tutorial')),
};

/** A screen's code is fetched as a link to it is reached, so that the click does not open on a blank page. */
export function fetchScreensAhead(): void {
  for (const type of ['pointerover', 'focusin'])
    addEventListener(type, ({ target }) => {
      const link = target instanceof Element && target.closest('a');
      if (link) SCREENS[screenAt(link.hash)].fetch?.();
    });
}

const WITH_A_MATCH: readonly Screen[] = [...WITH_A_STORED_GAME, 'learn'];

export function App(): ReactNode {
  const { screen } = useScreen();
  const { open, rule } = useRulebook();
  const packInPlay = useMatch((store) => (WITH_A_MATCH.includes(screen) ? store.open?.match.pack : undefined));
  const chosen = usePackChoice();
  // The bench works by a draft too, since that is where its kits can be rebuilt.
  const barred = screen === 'bench' ? chosen === null : screen === 'new' && !isPlayable(chosen);
  const asked = usePackQuestion(({ waiting }) => waiting !== null) && !isPlayable(chosen);
  useEffect(dropPackQuestion, [screen, chosen]);
  useEffect(() => void (document.title = titleOf(screen)), [screen]);
  useEffect(() => useScreen.subscribe((now, before) => now.screen !== before.screen && dismissScreenNotices()), []);
  useScreensFromTheTop();
  const Shown = SCREENS[barred ? 'home' : screen];
  return (
    <>
      <Shown />
      {(barred || asked) && <BarredPack onClose={barred ? fallBackHome : dropPackQuestion} />}
      {open && <RulesDialog pack={packInPlay ?? chosen ?? standardPack} rule={rule} onClose={closeRules} />}
      <Notices>
        <StorageNotices />
      </Notices>
      <TouchedTitle />
    </>
  );
}
