import type { ReactNode } from 'react';
import { signed } from '../../../../saves/words';
import { Button } from '../../../../ui/kit/Button';
import styles from './editor.module.css';

interface StepperProps {
  name: string;
  value: number;
  most: number;
  onChange: (value: number) => void;
}

/** A bonus, from 0 up. */
export function Stepper({ name, value, most, onChange }: StepperProps): ReactNode {
  const step = (by: number, verb: string, sign: string, barred: boolean): ReactNode => (
    <Button
      aria-label={`${verb} ${name}`}
      aria-disabled={barred}
      onClick={barred ? undefined : () => onChange(value + by)}
    >
      {sign}
    </Button>
  );
  return (
    <span className={styles.stepper}>
      {step(-1, 'Lower', '−', value <= 0)}
      <output aria-label={name}>{signed(value)}</output>
      {step(1, 'Raise', '+', value >= most)}
    </span>
  );
}
