import { type ReactNode, useState } from 'react';
import { referenceAt } from '../../../../engine/campaign/operation/references';
import type { PackRemark } from '../../../../saves/packs/format';
import type { FieldPath } from '../../../../saves/packs/values';
import { Button } from '../../../../ui/kit/Button';
import { useWorkshop, WorkshopContext } from '../../../../ui/workshop/context';
import { NothingOpen } from '../../../../ui/workshop/maps/Pieces';
import { operationAdvice } from '../../words/operation/advice';
import { hintedFaults, MOST_LISTED } from '../../words/operation/faults';
import { packEditor } from '../packEditor';
import { useChosenPack } from '../packs';
import { type CheckedOperation, OperationContext } from './context';
import { Faults } from './Faults';
import { Page } from './forms/Page';
import { GraphPane } from './graph/GraphPane';
import { chooseOperation, type Chosen, ImportDialog } from './ImportDialog';
import { OperationBar } from './OperationBar';
import styles from './operations.module.css';
import { newOperation } from './shelf';
import { openIn, useOperationView } from './view';

/** A list of effects, or of IDs, is one control. */
function controlOf(at: FieldPath): FieldPath {
  if (at.includes('effects')) return at.slice(0, at.indexOf('effects') + 1);
  return typeof at.at(-1) === 'number' && referenceAt(at) && !['next', 'start'].includes(String(at.at(-2)))
    ? at.slice(0, -1)
    : at;
}

/** Here the workshop's fields show the operation's faults, and mark no difference from the standard pack. */
function Checked({ open, children }: { open: CheckedOperation; children: ReactNode }): ReactNode {
  const parts = useWorkshop();
  const inPack = (remarks: readonly PackRemark[]): PackRemark[] =>
    remarks.slice(0, MOST_LISTED).map(({ at, message }) => ({ at: [...open.root, ...controlOf(at)], message }));
  const [faults, advice] = [inPack(open.faults), inPack(open.advice)];
  const standard = { ...packEditor.standard, operations: [] };
  const description = { ...parts.description, standard, faults: () => faults, advice: () => advice };
  return (
    <WorkshopContext value={{ ...parts, editor: { ...parts.editor, description } }}>
      <OperationContext value={open}>{children}</OperationContext>
    </WorkshopContext>
  );
}

export function Operations(): ReactNode {
  const pack = useChosenPack();
  const open = openIn(pack, useOperationView());
  const [chosen, setChosen] = useState<Chosen | null>(null);
  const onImport = (): void => chooseOperation(setChosen);
  return (
    <>
      {open ? (
        <Checked
          open={{ ...open, faults: hintedFaults(pack, open.operation), advice: operationAdvice(open.operation) }}
        >
          <div className={styles.editor}>
            <OperationBar onImport={onImport} />
            <div className={styles.map}>
              <GraphPane />
              <Faults />
            </div>
            <Page key={[open.operation.id, ...open.page].join()} />
          </div>
        </Checked>
      ) : (
        <NothingOpen>
          <p className="lead">This pack has no operation, so it is played only with a GM.</p>
          <Button onClick={newOperation}>New operation</Button>
          <Button onClick={onImport}>Import an operation…</Button>
        </NothingOpen>
      )}
      {chosen && <ImportDialog chosen={chosen} onClose={() => setChosen(null)} />}
    </>
  );
}
