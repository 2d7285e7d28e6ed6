import clsx from 'clsx';
import { Select as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import { Button } from './Button';
import { Popup } from './Menu';
import styles from './select.module.css';

export interface SelectOption {
  key: string;
  group: string;
  name: string;
}

interface SelectProps {
  label: string;
  options: readonly SelectOption[];
  /** The chosen option's key. */
  value: string | undefined;
  /** What choosing no option is called. */
  none: string;
  /** The button has room only for a name, and the list is wider than it. */
  narrow?: boolean;
  onChoose: (key: string | null) => void;
}

const NONE = 'none';

const item = (key: string, name: string): ReactNode => (
  <Radix.Item key={key} value={key} className={clsx(styles.option, 'clip')}>
    <Radix.ItemText>{name}</Radix.ItemText>
  </Radix.Item>
);

/** A choice of one option or none, from a list in groups. */
export function Select({ label, options, value, none, narrow, onChoose }: SelectProps): ReactNode {
  const chosen = options.find(({ key }) => key === value);
  return (
    <Radix.Root value={chosen?.key ?? NONE} onValueChange={(key) => onChoose(key === NONE ? null : key)}>
      <Radix.Trigger asChild>
        <Button drop aria-label={label}>
          <span className="clip">
            {chosen?.name ?? none} {chosen && !narrow && <span className={styles.origin}>· {chosen.group}</span>}
          </span>
        </Button>
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content asChild position="popper" sideOffset={4} collisionPadding={8}>
          <Popup className={clsx(styles.list, narrow && styles.wider)}>
            <Radix.Viewport>
              {item(NONE, none)}
              {[...new Set(options.map(({ group }) => group))].map((group) => (
                <Radix.Group key={group}>
                  <Radix.Label className={clsx(styles.group, 'clip')}>{group}</Radix.Label>
                  {options.filter((option) => option.group === group).map(({ key, name }) => item(key, name))}
                </Radix.Group>
              ))}
            </Radix.Viewport>
          </Popup>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
