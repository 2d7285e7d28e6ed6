import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { openRules } from '../../store/rulebook';
import { redoPackEdit, undoPackEdit, useEditedPack } from '../../store/workshop/editing';
import { openIn, usePackShelf } from '../../store/workshop/packs';
import { WORKSHOP_TABS } from '../../store/workshop/tab';
import { useKeys } from '../kit/useKeys';

export function WorkshopBar(): ReactNode {
  const pack = useEditedPack();
  const open = usePackShelf(openIn);
  useKeys({ 'mod+z': undoPackEdit, 'mod+shift+z': redoPackEdit, 'mod+y': redoPackEdit, '?': () => openRules() });
  return (
    <header className="workshop-bar">
      <a className="wordmark" href="#/">
        Ironsprue
      </a>
      <b>{pack.name}</b>
      <Tabs.List className="workshop-tabs" aria-label="Workshop">
        {WORKSHOP_TABS.map((tab) => (
          <Tabs.Trigger key={tab} value={tab}>
            {tab}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <nav className="row">
        <button type="button" className="button" disabled={!open?.past.length} onClick={undoPackEdit}>
          Undo
        </button>
        <button type="button" className="button" disabled={!open?.future.length} onClick={redoPackEdit}>
          Redo
        </button>
        <button type="button" className="button" onClick={() => openRules()}>
          Rules
        </button>
      </nav>
    </header>
  );
}
