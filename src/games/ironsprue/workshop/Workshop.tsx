import { Tabs } from 'radix-ui';
import { type ComponentType, type PointerEvent, type ReactNode, useEffect } from 'react';
import { openWorkshopTab, useWorkshopTab, WORKSHOP_TABS, type WorkshopTab } from './tab';
import { settleTyping } from './typing';
import { lazy } from '../../../ui/kit/lazy';
import Catalogue from './pack/Catalogue';
import Kits from './pack/Kits';
import Numbers from './pack/Numbers';
import '../../../ui/kit/tab-bar.css';
import './pack/pack.css';
import './workshop.css';
import { WorkshopBar } from './WorkshopBar';

const PANELS: Record<WorkshopTab, ComponentType> = {
  Numbers,
  Catalogue,
  Kits,
  Spreadsheets: lazy(() => import('./sheets/Sheets')),
  Maps: lazy(() => import('./maps/Maps')),
  Sandbox: lazy(() => import('./sandbox/Sandbox')),
};

/** A tab changes on the press, before the field being typed in would lose the focus and be taken. */
function leaveField({ target }: PointerEvent): void {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && target instanceof Element && target.matches('[role=tab]')) field.blur();
}

export default function Workshop(): ReactNode {
  const { tab } = useWorkshopTab();
  const Panel = PANELS[tab];
  useEffect(() => {
    settleTyping();
    return settleTyping;
  }, []);
  return (
    <Tabs.Root asChild value={tab} onValueChange={openWorkshopTab}>
      <main className="workshop" onPointerDownCapture={leaveField}>
        <h1 className="unseen-words">Workshop</h1>
        <WorkshopBar />
        <h2 className="unseen-words">{tab}</h2>
        {WORKSHOP_TABS.map((each) => (
          <Tabs.Content key={each} value={each} className="workshop-panel" tabIndex={-1}>
            <Panel />
          </Tabs.Content>
        ))}
      </main>
    </Tabs.Root>
  );
}
