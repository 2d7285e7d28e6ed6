import { type Operation, operationSchema } from '../../../../engine/campaign/operation/operation';
import { BadFile } from '../../../../saves/badFile';
import { sameContents } from '../../../../saves/sameContents';
import { uniqueId } from '../../../../saves/uniqueId';
import { fileStem } from '../../../../saves/words';
import { download, explain } from '../../../../store/files';
import { freeName } from '../../../../store/freeName';
import type { AddedFile } from '../../../../store/library/games';
import { notify } from '../../../../store/notice';
import { editPack } from '../../../../store/packs/editing';
import { deleteItem } from '../../../../store/packs/items';
import { MOST_OPERATIONS } from '../../../../engine/campaign/pack/pack';
import { operationText } from '../../files/readOperation';
import { packEditor } from '../packEditor';
import { editedPack } from '../packs';
import { openOperation } from './view';
import { blankOperation } from './blanks';

/** Adds it to the open pack under a name and an ID that are free, and opens it. Throws `BadFile`. */
function addOperation(operation: Operation): string {
  const { operations } = editedPack();
  if (operations.length >= MOST_OPERATIONS) throw new BadFile(`A pack holds at most ${MOST_OPERATIONS} operations.`);
  const id = operations.some((other) => other.id === operation.id) ? uniqueId(operation.id) : operation.id;
  const name = freeName(
    operation.name,
    operations.map((other) => other.name),
  );
  editPack(packEditor, (draft) => void draft.operations.push({ ...operation, id, name }));
  openOperation(id);
  return id;
}

/** It replaces none, and one that is here already is not added again. Throws `BadFile`. */
export function receiveOperation(operation: Operation): AddedFile {
  const twin = editedPack().operations.find((other) => sameContents(operationSchema.parse(other), operation));
  return twin ? { key: twin.id, added: false } : { key: addOperation(operation), added: true };
}

export function addCopyOf(operation: Operation): void {
  try {
    addOperation(operation);
  } catch (error) {
    explain('Nothing was added.', error);
  }
}

export const newOperation = (): void => addCopyOf(blankOperation());

/** It takes the place of the one that has its ID. */
export function replaceOperation(operation: Operation): void {
  const operations = editedPack().operations.map((other) => (other.id === operation.id ? operation : other));
  editPack(packEditor, (draft) => void (draft.operations = operations));
  openOperation(operation.id);
}

export const exportOperation = (operation: Operation): void =>
  download(`${fileStem(operation.name)}.operation.json`, operationText(operation));

export function deleteOperation(operation: Operation): void {
  deleteItem(packEditor, 'operations', editedPack().operations.indexOf(operation));
  notify(`${operation.name} is deleted. Undo brings it back.`);
}
