import { type ReactNode, useState } from 'react';
import { counted } from '../../saves/words';
import { undoOn } from '../../store/packs/packEditor';
import { openRules } from '../../store/rulebook';
import { redo, undo } from '../../store/undo';
import { AppBar } from '../kit/AppBar';
import { AppBarTabs } from '../kit/AppBarTabs';
import { Button } from '../kit/Button';
import { Modal } from '../kit/Modal';
import { UndoButtons } from '../kit/UndoButtons';
import { useKeys } from '../kit/useKeys';
import { useWorkshop } from './context';
import { FieldBox } from './Field';
import { PackMenu } from './PackMenu';
import { TypedField } from './TypedField';
import styles from './workshop.module.css';

/** Some tabs need the whole width, so the summary is also a click away from every one. */
function SummaryButton(): ReactNode {
  const { description, pack, Summary } = useWorkshop();
  const [open, setOpen] = useState(false);
  const faults = description.faults(pack).length;
  const close = (): void => setOpen(false);
  return (
    <>
      <Button className={styles.tally} data-faulty={faults > 0} onClick={() => setOpen(true)}>
        {faults > 0
          ? counted(faults, 'fault')
          : counted(description.changes(description.standard, pack).length, 'change')}
      </Button>
      {open && (
        <Modal title={pack.name} onClose={close}>
          <div className={styles.summary}>
            <Summary onLeave={close} />
          </div>
        </Modal>
      )}
    </>
  );
}

export function WorkshopBar({ tab }: { tab: string }): ReactNode {
  const { editor, description, pack, step, undoButtons } = useWorkshop();
  useKeys({ '?': () => openRules() });
  const subject = (
    <>
      <FieldBox className={styles.name}>
        <TypedField key={pack.id} path={['name']} label="Pack name" />
      </FieldBox>
      <PackMenu />
    </>
  );
  const actions = (
    <>
      <SummaryButton />
      {undoButtons ?? <UndoButtons stack={undoOn(editor, tab)} onUndo={() => step(undo)} onRedo={() => step(redo)} />}
      <Button onClick={() => openRules()}>Rules</Button>
    </>
  );
  return (
    <AppBar subject={subject} actions={actions}>
      <AppBarTabs label="Workshop" tabs={Object.keys(description.tabs)} />
    </AppBar>
  );
}
