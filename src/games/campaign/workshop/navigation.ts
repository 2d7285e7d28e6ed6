import { type FieldPath, valueAt } from '../../../saves/packs/values';
import { sameContents } from '../../../saves/sameContents';
import { keysIn } from '../../../saves/schemaParts';
import { showValue, stepPack } from '../../../store/packs/view';
import type { UndoMove } from '../../../store/undo';
import { openAt, useOperationView } from './operations/view';
import { packEditor } from './packEditor';
import { editedPack } from './packs';

function openValue([key, place, ...at]: FieldPath): void {
  const operation = key === 'operations' && editedPack().operations[Number(place)];
  if (!operation) return;
  useOperationView.setState({ operation: operation.id });
  openAt(at);
}

/** Brings the form of a value into view, or else the nearest that holds it, and gives it the focus. */
function reveal(path: FieldPath): void {
  const shown = [...document.querySelectorAll<HTMLElement>('[data-at]')];
  const nearest = path
    .flatMap((_, depth) => shown.filter(({ dataset }) => dataset.at === path.slice(0, depth + 1).join()))
    .at(-1);
  if (!nearest) return;
  nearest.closest('details')?.setAttribute('open', '');
  nearest.scrollIntoView({ block: nearest.offsetHeight > innerHeight / 2 ? 'start' : 'center' });
  (nearest.querySelector<HTMLElement>('input, select, textarea, button') ?? nearest).focus({ preventScroll: true });
}

/** Turns the workshop to where a value of the pack is edited. */
export function turnTo(path: FieldPath): void {
  openValue(path);
  showValue(packEditor, path);
  requestAnimationFrame(() => reveal(path));
}

function firstDifference(was: unknown, is: unknown): FieldPath {
  const key = [...keysIn(is), ...keysIn(was)].find((each) => !sameContents(valueAt(was, [each]), valueAt(is, [each])));
  return key === undefined ? [] : [key, ...firstDifference(valueAt(was, [key]), valueAt(is, [key]))];
}

/** Undoes or redoes a step, and turns to what it changes. */
export function step(move: UndoMove): void {
  const before = editedPack();
  stepPack(packEditor, move);
  const after = editedPack();
  if (after.id !== before.id) return;
  const [place, ...at] = firstDifference(before.operations, after.operations);
  if (place !== undefined)
    openValue(['operations', place, ...(after.operations.length === before.operations.length ? at : [])]);
}
