import type { ReactNode } from 'react';
import type { Operation } from '../../../../engine/campaign/operation/operation';
import { reasonFor } from '../../../../saves/badFile';
import { readFile } from '../../../../saves/readFile';
import { ignoredText } from '../../../../saves/unknownKeys';
import { counted } from '../../../../saves/words';
import { bytesOf } from '../../../../store/files';
import { Button } from '../../../../ui/kit/Button';
import { chooseFile } from '../../../../ui/kit/chooseFile';
import { Modal } from '../../../../ui/kit/Modal';
import { FaultyOperation, type FiledRemark } from '../../files/faultyOperation';
import { readOperation } from '../../files/readOperation';
import { hintedFaults } from '../../words/operation/faults';
import { sizeText } from '../../words/operation/size';
import { editedPack, useChosenPack } from '../packs';
import styles from './operations.module.css';
import { addCopyOf, replaceOperation } from './shelf';

/** A file that has been read. It has an operation if it has the right shape. */
export interface Chosen {
  name: string;
  operation?: Operation;
  faults: FiledRemark[];
  remark?: string;
}

async function read(chosen: File): Promise<Chosen> {
  const { name } = chosen;
  try {
    const file = readFile(await bytesOf(chosen));
    const { value: operation, ignored } = readOperation(file);
    const { faults } = new FaultyOperation(file, hintedFaults(editedPack(), operation));
    return { name, operation, faults, remark: ignored.length > 0 ? ignoredText(ignored) : undefined };
  } catch (error) {
    return error instanceof FaultyOperation
      ? { name, faults: error.faults }
      : { name, faults: [], remark: reasonFor(error) };
  }
}

export const chooseOperation = (onRead: (chosen: Chosen) => void): void =>
  chooseFile((file) => read(file).then(onRead));

/** Tells what a file holds. Nothing changes until one of its buttons is pressed. */
export function ImportDialog({ chosen, onClose }: { chosen: Chosen; onClose: () => void }): ReactNode {
  const { name, operation, faults, remark } = chosen;
  const namesake = useChosenPack().operations.find(({ id }) => id === operation?.id);
  const adding = faults.length > 0 ? 'Add it as a draft' : 'Add it';
  return (
    <Modal title={operation?.name ?? 'Not imported'} className={styles.dialog} onClose={onClose}>
      <p>{operation ? `${name} holds ${sizeText(operation)}.` : `${name} cannot be read, so nothing was changed.`}</p>
      {remark && <p className={styles.remark}>{remark}</p>}
      {faults.length > 0 && (
        <>
          <h3 className="bad">{counted(faults.length, 'fault')}</h3>
          <ul className={styles.filed} tabIndex={0} aria-label="Faults">
            {faults.map(({ place, line, message }, index) => (
              <li key={index}>
                <small className="muted">
                  Line {line}. {place}
                </small>
                {message}
              </li>
            ))}
          </ul>
        </>
      )}
      {operation && (
        <div className={styles.choices}>
          <Button primary onClick={() => (addCopyOf(operation), onClose())}>
            {adding}
          </Button>
          {namesake && (
            <Button onClick={() => (replaceOperation(operation), onClose())}>
              <span className="clip">Replace {namesake.name}</span>
            </Button>
          )}
        </div>
      )}
    </Modal>
  );
}
