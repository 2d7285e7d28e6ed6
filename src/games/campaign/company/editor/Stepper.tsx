import type { ReactNode } from 'react';
import { signed } from '../../../../saves/words';
import { Button } from '../../../../ui/kit/Button';
import styles from './editor.module.css';

interface StepperProps {
  name: string;
  value: number;
  least?: number;
  most: number;
  stride?: number;
  written?: (value: number) => string;
  onChange: (value: number) => void;
}

/** A whole number between a minus and a plus. By default it is a bonus, from 0 up. */
export function Stepper({
  name,
  value,
  least = 0,
  most,
  stride = 1,
  written = signed,
  onChange,
}: StepperProps): ReactNode {
  const step = (by: number, verb: string, sign: string, barred: boolean): ReactNode => (
    <Button
      aria-label={`${verb} ${name}`}
      aria-disabled={barred}
      onClick={barred ? undefined : () => onChange(value + by * stride)}
    >
      {sign}
    </Button>
  );
  return (
    <span className={styles.stepper}>
      {step(-1, 'Lower', '−', value <= least)}
      <output aria-label={name}>{written(value)}</output>
      {step(1, 'Raise', '+', value >= most)}
    </span>
  );
}
