import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';

export interface MenuItem {
  label: string;
  note?: string;
  /** Without it the item is shown but cannot be chosen. */
  run?: () => void;
}

/** A button that drops a list. A null item is a dividing line; `name` is for a label that shows the current choice. */
export function Menu({
  label,
  name,
  items,
}: {
  label: string;
  name?: string;
  items: readonly (MenuItem | null)[];
}): ReactNode {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className="button drop" aria-label={name}>
        <span className="clip">{label}</span>
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <section aria-label="Open menu">
          <DropdownMenu.Content className="menu" align="start" sideOffset={6} collisionPadding={8}>
            {items.map((item, index) =>
              item ? (
                <DropdownMenu.Item key={index} disabled={!item.run} onSelect={item.run}>
                  {item.label}
                  {item.note && <small>{item.note}</small>}
                </DropdownMenu.Item>
              ) : (
                <DropdownMenu.Separator key={index} />
              ),
            )}
          </DropdownMenu.Content>
        </section>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
