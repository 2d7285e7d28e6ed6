import { Tabs } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { packChanges } from '../words/packChanges';
import { counted } from '../../../saves/words';
import { standardPack } from '../files/standardPack';
import { openRules } from '../../../store/rulebook';
import { sandboxUndo } from './sandbox/sandboxStore';
import { undoOn, useEditedPack } from './editing';
import { faultsOf, openIn, usePackShelf } from './packs';
import { useWorkshopTab, WORKSHOP_TABS } from './tab';
import { redoInWorkshop, undoInWorkshop } from './undoing';
import { Modal } from '../../../ui/kit/Modal';
import { UndoButtons } from '../../../ui/kit/UndoButtons';
import { useKeys } from '../../../ui/kit/useKeys';
import { Ledger } from './pack/Ledger';
import { TypedField } from './pack/TypedField';
import { PackMenu } from './PackMenu';

/** The maps and the sandbox need the whole width, so the ledger is also a click away from every tab. */
function LedgerButton(): ReactNode {
  const pack = useEditedPack();
  const [open, setOpen] = useState(false);
  const faults = faultsOf(pack).length;
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" className="button workshop-tally" data-faulty={faults > 0} onClick={() => setOpen(true)}>
        {faults > 0 ? counted(faults, 'fault') : counted(packChanges(standardPack, pack).length, 'change')}
      </button>
      {open && (
        <Modal title={pack.name} onClose={close}>
          <Ledger onLeave={close} />
        </Modal>
      )}
    </>
  );
}

export function WorkshopBar(): ReactNode {
  const pack = useEditedPack();
  const open = usePackShelf(openIn);
  const shown = useWorkshopTab(({ tab }) => tab);
  useKeys({ '?': () => openRules() });
  return (
    <header className="tab-bar">
      <a className="wordmark" href="#/">
        Ironsprue
      </a>
      <div className="row">
        <span className="pack-field">
          <TypedField key={pack.id} path={['name']} label="Pack name" />
        </span>
        <PackMenu />
      </div>
      <Tabs.List aria-label="Workshop">
        {WORKSHOP_TABS.map((tab) => (
          <Tabs.Trigger key={tab} value={tab}>
            {tab}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      <nav className="row">
        <LedgerButton />
        {shown === 'Sandbox' ? (
          <UndoButtons stack={sandboxUndo} />
        ) : (
          <UndoButtons stack={undoOn(shown, open)} onUndo={undoInWorkshop} onRedo={redoInWorkshop} />
        )}
        <button type="button" className="button" onClick={() => openRules()}>
          Rules
        </button>
      </nav>
    </header>
  );
}
