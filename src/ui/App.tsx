import { Tooltip } from 'radix-ui';
import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { useMatch } from '../store/match';
import { closeRules, useRulebook } from '../store/rulebook';
import { type Screen, useScreen } from '../store/screen';
import { useChosenPack } from '../store/workshop/chosen';
import { useEditedPack } from '../store/workshop/editing';
import { Notice } from './kit/Notice';
import { TouchedTitle } from './kit/Tip';
import { Library } from './library/Library';
import { Safekeeping } from './library/Safekeeping';
import { Replay } from './replay/Replay';
import { Home } from './screens/Home';
import { NewMatch } from './screens/NewMatch';
import { Playing } from './screens/Playing';
import './screens/screens.css';

const RulesDialog = lazy(() => import('./rules/RulesDialog'));

const SCREENS: Record<Screen, ComponentType> = {
  home: Home,
  new: NewMatch,
  table: Playing,
  library: Library,
  replay: Replay,
  bench: lazy(() => import('./bench/Bench')),
  debrief: lazy(() => import('./debrief/Debrief')),
  report: lazy(() => import('./playtests/Playtests')),
  lab: lazy(() => import('./lab/Lab')),
  workshop: lazy(() => import('./workshop/Workshop')),
  learn: lazy(() => import('./tutorial/Tutorial')),
};

const WITH_A_MATCH: readonly Screen[] = ['table', 'replay', 'debrief', 'learn'];

export function App(): ReactNode {
  const { screen } = useScreen();
  const { open, rule } = useRulebook();
  const packInPlay = useMatch((store) => (WITH_A_MATCH.includes(screen) ? store.open?.match.pack : undefined));
  const [chosen, edited] = [useChosenPack(), useEditedPack()];
  const Shown = SCREENS[screen];
  return (
    <Tooltip.Provider delayDuration={250} disableHoverableContent>
      <Suspense>
        <Shown />
      </Suspense>
      <Suspense>
        {open && (
          <RulesDialog
            pack={packInPlay ?? (screen === 'workshop' ? edited : chosen)}
            rule={rule}
            onClose={closeRules}
          />
        )}
      </Suspense>
      <Safekeeping />
      <Notice />
      <TouchedTitle />
    </Tooltip.Provider>
  );
}
