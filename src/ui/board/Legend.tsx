import clsx from 'clsx';
import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { Button } from '../kit/Button';
import { Popup } from '../kit/Menu';
import styles from './legend.module.css';

export function LegendRow({
  swatch,
  name,
  children,
}: {
  swatch: ReactNode;
  name: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="row">
      {swatch}
      <p>
        <b>{name}.</b> {children}
      </p>
    </div>
  );
}

/** The button among a board's tools that explains what is drawn on it. */
export function LegendButton({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        <Button>Key</Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content asChild side="bottom" align="end" sideOffset={6} aria-label="Key to the board">
          <Popup className={clsx(styles.legend, className)}>{children}</Popup>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
