import { Tabs } from 'radix-ui';
import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { openWorkshopTab, useWorkshopTab, WORKSHOP_TABS, type WorkshopTab } from '../../store/workshop/tab';
import './workshop.css';
import { WorkshopBar } from './WorkshopBar';

const PANELS: Partial<Record<WorkshopTab, ComponentType>> = {
  Spreadsheets: lazy(() => import('./sheets/Sheets')),
  Maps: lazy(() => import('./maps/Maps')),
  Sandbox: lazy(() => import('./sandbox/Sandbox')),
};

export default function Workshop(): ReactNode {
  const { tab } = useWorkshopTab();
  const Panel = PANELS[tab];
  return (
    <Tabs.Root asChild value={tab} onValueChange={openWorkshopTab}>
      <main className="workshop">
        <WorkshopBar />
        {WORKSHOP_TABS.map((each) => (
          <Tabs.Content key={each} value={each} className="workshop-panel" tabIndex={-1}>
            <Suspense>{Panel && <Panel />}</Suspense>
          </Tabs.Content>
        ))}
      </main>
    </Tabs.Root>
  );
}
