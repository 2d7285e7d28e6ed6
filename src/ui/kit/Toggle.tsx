import { Switch } from 'radix-ui';
import type { ReactNode } from 'react';
import { Tip } from './Tip';
import '../../games/ironsprue/bench/range/controls.css';

interface ToggleProps {
  label: string;
  tip: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Toggle({ label, tip, on, onChange }: ToggleProps): ReactNode {
  return (
    <Tip text={tip}>
      <Switch.Root className="range-toggle" checked={on} onCheckedChange={onChange}>
        <i>
          <Switch.Thumb />
        </i>
        {label}
      </Switch.Root>
    </Tip>
  );
}
