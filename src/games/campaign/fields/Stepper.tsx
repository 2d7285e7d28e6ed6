import type { ReactNode } from 'react';
import { numeral } from '../../../saves/words';
import { Button } from '../../../ui/kit/Button';
import styles from './fields.module.css';

interface StepperProps {
  label: string;
  value: number;
  least?: number;
  most: number;
  step?: number;
  onChange: (value: number) => void;
}

/** A whole number between a minus and a plus. */
export function Stepper({ label, value, least = 0, most, step = 1, onChange }: StepperProps): ReactNode {
  const button = (name: string, sign: string, to: number): ReactNode => {
    const within = Math.min(most, Math.max(least, to));
    return (
      <Button small aria-label={`${label}: ${name}`} aria-disabled={within === value} onClick={() => onChange(within)}>
        {sign}
      </Button>
    );
  };
  return (
    <div className={styles.stepper} role="group" aria-label={label}>
      <span aria-hidden>{label}</span>
      {button('less', '−', value - step)}
      <output>{numeral(value)}</output>
      {button('more', '+', value + step)}
    </div>
  );
}
