import type { ReactNode } from 'react';
import type { Refusal } from '../../../../engine/core/refusal';
import { Button } from '../../../../ui/kit/Button';
import { Modal } from '../../../../ui/kit/Modal';
import { Remark } from '../../../../ui/kit/Remark';
import { RuleLink } from '../../../../ui/kit/RuleLink';
import styles from './editor.module.css';

type Fault = Pick<Refusal, 'message' | 'rule'> | null | undefined;

export function FaultRemark({ fault }: { fault: Fault }): ReactNode {
  return (
    fault && (
      <Remark role="alert">
        {fault.message} <RuleLink rule={fault.rule} />
      </Remark>
    )
  );
}

interface EditorDialogProps {
  title: string;
  fault: Fault;
  /** They stand before Done. */
  buttons?: ReactNode;
  /** It takes the whole window. */
  full?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog whose fault and Done stay in view. Closing it in any way is the same as Done. */
export function EditorDialog({ title, fault, buttons, full, onClose, children }: EditorDialogProps): ReactNode {
  return (
    <Modal wide title={title} className={full ? styles.full : styles.dialog} onClose={onClose}>
      <div className={styles.scroller}>{children}</div>
      <footer className={styles.footer}>
        <FaultRemark fault={fault} />
        {buttons}
        <Button primary onClick={onClose}>
          Done
        </Button>
      </footer>
    </Modal>
  );
}
