import type { ReactNode } from 'react';
import type { FieldPath } from '../../../../../saves/packs/values';
import { counted } from '../../../../../saves/words';
import { Button } from '../../../../../ui/kit/Button';
import { RemarksAt } from '../../../../../ui/workshop/RemarksAt';
import { useOperation } from '../context';
import { isWithin, openAt, useOperationView } from '../view';
import styles from './page.module.css';

interface FoldProps {
  path: FieldPath;
  title: string;
  note?: string;
  children: ReactNode;
}

/** Opens a new item of the list at `path`. */
export const unfold = (path: FieldPath) => (place: number) => openAt([...path.slice(2), place]);

/** An item of a list, of which one at a time is open. */
export function Fold({ path, title, note, children }: FoldProps): ReactNode {
  const [{ page, faults }, at] = [useOperation(), path.slice(2)];
  const open = useOperationView((view) => isWithin(view.at, at));
  const count = faults.filter((fault) => isWithin(fault.at, at)).length;
  return (
    <>
      <Button drop className={styles.fold} aria-expanded={open} onClick={() => openAt(open ? page : at)}>
        <span>
          {title} {note && <small className="muted">{note}</small>}
          {count > 0 && <small className="bad">{counted(count, 'fault')}</small>}
        </span>
      </Button>
      {open && (
        <div className={styles.unfolded}>
          <RemarksAt as="p" path={path} />
          {children}
        </div>
      )}
    </>
  );
}
