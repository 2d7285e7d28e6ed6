import { type ReactNode, useState } from 'react';
import { Button } from '../../../../ui/kit/Button';
import styles from './amount.module.css';

interface AmountProps {
  label: string;
  value: number;
  least?: number;
  most: number;
  onChange: (value: number) => void;
}

/** A whole number, typed or stepped. What is typed past a limit is held at the limit. */
export function Amount({ label, value, least = 0, most, onChange }: AmountProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const set = (wanted: number): void => onChange(Math.max(least, Math.min(most, Math.round(wanted))));
  const type = (text: string): void => {
    setTyped(text === '' || Number(text) < least ? text : null);
    if (text !== '') set(Number(text));
  };
  const step = (by: number, name: string, sign: string): ReactNode => (
    <Button small tabIndex={-1} aria-label={`${name}: ${label}`} onClick={() => set(value + by)}>
      {sign}
    </Button>
  );
  return (
    <span className={styles.amount}>
      {step(-1, 'Less', '−')}
      <input
        type="number"
        aria-label={label}
        min={least}
        max={most}
        value={typed ?? String(value)}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setTyped(null)}
      />
      {step(1, 'More', '+')}
    </span>
  );
}
