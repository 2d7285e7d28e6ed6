import type { ReactNode } from 'react';
import type { Refusal } from '../../engine/core/refusal';
import { CardButton } from '../kit/Card';
import { Modal } from '../kit/Modal';
import { Remark } from '../kit/Remark';
import styles from './gear-picker.module.css';

interface GearPickerProps {
  title: string;
  items: readonly { id: string; kind: string }[];
  line: (id: string) => ReactNode;
  refusal?: (id: string) => Refusal | null;
  onChoose: (id: string) => void;
  onClose: () => void;
}

/** Items to fit, in a column for each kind. Those that cannot be had are left out, with the reason. */
export function GearPicker(props: GearPickerProps): ReactNode {
  const { title, items, line, refusal, onChoose, onClose } = props;
  const offered = items.filter(({ id }) => !refusal?.(id));
  const reason = items.map(({ id }) => refusal?.(id)).find(Boolean);
  const kinds = [...new Set(offered.map(({ kind }) => kind))];
  const choose = (id: string): void => {
    onChoose(id);
    onClose();
  };
  return (
    <Modal title={title} className={kinds.length > 1 ? styles.broad : undefined} onClose={onClose}>
      {reason && <Remark tone="note">{reason.message}</Remark>}
      <div className={styles.kinds}>
        {kinds.map((kind) => (
          <section key={kind} aria-label={kind}>
            <h3>{kind}</h3>
            {offered
              .filter((item) => item.kind === kind)
              .map(({ id }) => (
                <CardButton key={id} className={styles.system} onClick={() => choose(id)}>
                  {line(id)}
                </CardButton>
              ))}
          </section>
        ))}
      </div>
    </Modal>
  );
}
