import type { ReactNode } from 'react';
import type { FieldPath } from '../../../../saves/packs/values';
import { Button } from '../../../../ui/kit/Button';
import { RemarksAt } from '../../../../ui/workshop/RemarksAt';
import styles from './forms.module.css';
import { useValue } from './useValue';

/** What most forms take: where their value is in the pack, and what begins the names of their controls. */
export interface FormProps {
  path: FieldPath;
  owner: string;
}

interface PartProps {
  title: string;
  /** Where its value is, if it has one, for the faults that concern all of it. */
  path?: FieldPath;
  action?: ReactNode;
  children: ReactNode;
}

/** Fields under a heading. */
export function Part({ title, path, action, children }: PartProps): ReactNode {
  return (
    <div className={styles.part} role="group" aria-label={title} data-at={path?.join()}>
      <div className="spread">
        <b>{title}</b>
        {action}
      </div>
      {path && <RemarksAt as="p" path={path} />}
      {children}
    </div>
  );
}

interface OptionalProps {
  path: FieldPath;
  title: string;
  adding: string;
  fresh: object;
  children: ReactNode;
}

/** A part that may be left out. */
export function OptionalPart({ path, title, adding, fresh, children }: OptionalProps): ReactNode {
  const [value, set] = useValue<object | null | undefined>(path);
  if (!value) {
    return (
      <Button className={styles.add} data-at={path.join()} onClick={() => set(fresh)}>
        {adding}
      </Button>
    );
  }
  const remove = (
    <Button small aria-label={`Remove: ${title}`} onClick={() => set(undefined)}>
      Remove
    </Button>
  );
  return (
    <Part title={title} path={path} action={remove}>
      {children}
    </Part>
  );
}
