import { type ReactNode, useState } from 'react';
import { counted } from '../../../../saves/words';
import { notify } from '../../../../store/notice';
import { Button } from '../../../../ui/kit/Button';
import { Menu } from '../../../../ui/kit/Menu';
import { EditorBar } from '../../../../ui/workshop/maps/MapBar';
import { openLab } from '../../lab/open';
import { hintedFaults } from '../../words/operation/faults';
import { sizeText } from '../../words/operation/size';
import { turnTo } from '../navigation';
import { useChosenPack } from '../packs';
import { useOperation } from './context';
import styles from './operations.module.css';
import { addCopyOf, deleteOperation, exportOperation, newOperation } from './shelf';
import { TrialDialog } from './TrialDialog';
import { openOperation } from './view';

/** Which operation is open, and where it can go. */
export function OperationBar({ onImport }: { onImport: () => void }): ReactNode {
  const [pack, { operation, root, faults }] = [useChosenPack(), useOperation()];
  const [trying, setTrying] = useState(false);
  const operations = pack.operations.map((each) => ({
    label: each.name,
    note: hintedFaults(pack, each).length > 0 ? 'Has a fault' : sizeText(each),
    run: () => openOperation(each.id),
  }));
  const actions = [
    { label: 'Copy this operation', run: () => addCopyOf(operation) },
    { label: 'Export this operation', run: () => exportOperation(operation) },
    { label: 'Import an operation…', run: onImport },
    null,
    { label: 'Delete this operation', run: () => deleteOperation(operation) },
  ];
  const unlessFaulty = (run: () => void) => (): void => {
    if (!faults[0]) return run();
    notify(`${operation.name} has ${counted(faults.length, 'fault')} to mend before it can be played.`);
    turnTo([...root, ...faults[0].at]);
  };
  return (
    <EditorBar play="Play from here" onPlay={unlessFaulty(() => setTrying(true))}>
      <Menu
        className={styles.name}
        label={operation.name}
        name={`Open an operation: ${operation.name}`}
        items={operations}
      />
      <Button onClick={newOperation}>New operation</Button>
      <Menu className={styles.file} label="File" items={actions} />
      <Button onClick={unlessFaulty(() => openLab({ kind: 'balance', pack, operation: operation.id }))}>
        Run in the Lab
      </Button>
      {trying && <TrialDialog onClose={() => setTrying(false)} />}
    </EditorBar>
  );
}
