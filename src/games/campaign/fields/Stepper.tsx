import type { ComponentProps, ReactNode } from 'react';
import { numeral } from '../../../saves/words';
import { Stepper as BareStepper } from '../company/editor/Stepper';
import styles from './fields.module.css';

/** A whole number beside its label. */
export function Stepper({
  label,
  ...stepper
}: Omit<ComponentProps<typeof BareStepper>, 'name'> & { label: string }): ReactNode {
  return (
    <div className={styles.stepper}>
      <span aria-hidden>{label}</span>
      <BareStepper name={label} written={numeral} {...stepper} />
    </div>
  );
}
