import { type ComponentType, type ReactNode, useEffect } from 'react';
import { useMatch } from '../store/match';
import { closeRules, useRulebook } from '../store/rulebook';
import { type Screen, screenAt, titleOf, useScreen, WITH_A_STORED_GAME } from '../store/screen';
import { useChosenPack } from '../store/workshop/chosen';
import { openIn, usePackShelf } from '../store/workshop/packs';
import { late, lateScreen } from './kit/late';
import { Veil } from './kit/Modal';
import { Notice } from './kit/Notice';
import { useTouched } from './kit/touched';
import { Safekeeping } from './library/Safekeeping';
import { Home } from './screens/Home';
import { Playing } from './screens/Playing';

const RulesDialog = late(async () => (await import('./rules/RulesDialog')).RulesDialog, Veil);
const TouchedTitle = late(async () => (await import('./kit/overlays/Tip')).TouchedTitle);

const SCREENS: Record<Screen, ComponentType & { fetch?: () => void }> = {
  home: Home,
  new: lateScreen(() => import('./screens/NewMatch')),
  table: Playing,
  library: lateScreen(() => import('./library/Library')),
  replay: lateScreen(() => import('./replay/Replay')),
  bench: lateScreen(() => import('./bench/Bench')),
  debrief: lateScreen(() => import('./debrief/Debrief')),
  report: lateScreen(() => import('./playtests/Playtests')),
  lab: lateScreen(() => import('./lab/Lab')),
  workshop: lateScreen(() => import('./workshop/Workshop')),
  learn: lateScreen(() => import('./tutorial/Tutorial')),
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
  const [chosen, edited] = [useChosenPack(), usePackShelf(openIn)?.pack];
  const touched = useTouched((element) => element !== null);
  useEffect(() => void (document.title = titleOf(screen)), [screen]);
  const Shown = SCREENS[screen];
  return (
    <>
      <Shown />
      {open && (
        <RulesDialog
          pack={packInPlay ?? (screen === 'workshop' ? (edited ?? chosen) : chosen)}
          rule={rule}
          onClose={closeRules}
        />
      )}
      <Safekeeping />
      <Notice />
      {touched && <TouchedTitle />}
    </>
  );
}
