import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Modal } from '../../../ui/kit/Modal';
import { useOpenTool } from './draft';
import { Order, type OrderProps } from './Order';
import styles from './panel.module.css';

interface DialogProps {
  title: string;
  size?: 'roomy' | 'wide';
  children: ReactNode;
}

/** Not under a finger, where it would bring up a keyboard over the panel. */
function focusFirstField(panel: HTMLElement | null): void {
  if (matchMedia('(pointer: fine)').matches)
    panel?.querySelector<HTMLElement>('[data-first] :is(input, textarea)')?.focus();
}

/** What one of the GM's tools opens. The field inside `data-first` takes the focus. */
export function ToolDialog({ title, size, children }: DialogProps): ReactNode {
  const [, open] = useOpenTool();
  return (
    <Modal title={title} className={clsx(styles.panel, size && styles[size])} onClose={() => open(null)}>
      <div ref={focusFirstField}>{children}</div>
    </Modal>
  );
}

/** A tool that gives one command, and closes. */
export function Panel({ title, size, onGiven, ...order }: DialogProps & OrderProps): ReactNode {
  const [, open] = useOpenTool();
  const finish = (): void => {
    open(null);
    onGiven();
  };
  return (
    <ToolDialog title={title} size={size}>
      <Order {...order} onGiven={finish} />
    </ToolDialog>
  );
}
