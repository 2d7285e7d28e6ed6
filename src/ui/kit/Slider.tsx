import { Slider as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import styles from './slider.module.css';

interface SliderProps {
  label: string;
  min: number;
  max: number;
  value: number;
  /** The value as a screen reader says it. */
  valueText: string;
  onChange: (value: number) => void;
}

export function Slider({ label, value, valueText, onChange, ...range }: SliderProps): ReactNode {
  return (
    <Radix.Root className={styles.slider} {...range} value={[value]} onValueChange={([to = value]) => onChange(to)}>
      <Radix.Track className={styles.track}>
        <Radix.Range />
      </Radix.Track>
      <Radix.Thumb aria-label={label} aria-valuetext={valueText} />
    </Radix.Root>
  );
}
