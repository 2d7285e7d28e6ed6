import { Switch } from 'radix-ui';
import type { ReactNode } from 'react';
import { Tip } from './Tip';
import styles from './toggle.module.css';

interface ToggleProps {
  label: string;
  tip: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Toggle({ label, tip, on, onChange }: ToggleProps): ReactNode {
  return (
    <Tip text={tip}>
      <Switch.Root className={styles.toggle} checked={on} onCheckedChange={onChange}>
        <i>
          <Switch.Thumb />
        </i>
        {label}
      </Switch.Root>
    </Tip>
  );
}
