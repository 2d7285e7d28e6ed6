import clsx from 'clsx';
import { DropdownMenu } from 'radix-ui';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from './Button';
import styles from './menu.module.css';

export interface MenuItem {
  label: string;
  note?: string;
  /** Without it the item is shown but cannot be chosen. */
  run?: () => void;
}

interface MenuProps {
  label: string;
  /** For a screen reader, where the label only shows the current choice. */
  name?: string;
  /** A null item is a dividing line. */
  items: readonly (MenuItem | null)[];
  className?: string;
}

/** A menu's box, for the `asChild` content of a popover or a select. */
export function Popup({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={clsx(styles.popup, className)} {...props} />;
}

/** A button that drops a list. */
export function Menu({ label, name, items, className }: MenuProps): ReactNode {
  // A dialog stops all else from scrolling, unless that is modal too.
  const [trigger, setTrigger] = useState<Element | null>(null);
  return (
    <DropdownMenu.Root modal={Boolean(trigger?.closest('[role=dialog]'))}>
      <DropdownMenu.Trigger asChild ref={setTrigger}>
        <Button drop className={className} aria-label={name}>
          <span className="clip">{label}</span>
        </Button>
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <section aria-label="Open menu">
          <DropdownMenu.Content className={styles.popup} align="start" sideOffset={6} collisionPadding={8}>
            {items.map((item, index) =>
              item ? (
                <DropdownMenu.Item key={index} className={styles.item} disabled={!item.run} onSelect={item.run}>
                  {item.label}
                  {item.note && <small>{item.note}</small>}
                </DropdownMenu.Item>
              ) : (
                <DropdownMenu.Separator key={index} className={styles.separator} />
              ),
            )}
          </DropdownMenu.Content>
        </section>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
