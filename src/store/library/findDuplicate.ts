import { sameContents } from '../../saves/sameContents';
import { stemOf } from '../freeName';

interface Named {
  name: string;
  id?: string;
}

/**
 * The roster, pack or map here that `file` repeats: an identical one. A file whose name or ID is taken is stored under
 * another, so the one that differs only in that is the file itself, from an earlier import.
 */
export function findDuplicate<T extends Named>(file: T, here: readonly T[]): T | undefined {
  const nameTaken = here.some(({ name }) => name === file.name);
  const idTaken = here.some(({ id }) => id === file.id);
  const asItArrived = (other: T): T => ({
    ...other,
    ...(nameTaken && stemOf(other.name) === stemOf(file.name) && { name: file.name }),
    ...(idTaken && { id: file.id }),
  });
  return (
    here.find((other) => sameContents(other, file)) ?? here.find((other) => sameContents(asItArrived(other), file))
  );
}
