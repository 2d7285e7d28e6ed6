import type { ComponentProps, ReactNode, SyntheticEvent } from 'react';
import { SEED_LENGTH } from '../../sim/batch';
import { Button } from '../kit/Button';
import styles from './lab-form.module.css';

interface LabFormProps {
  games: string;
  seed: string;
  onChange: (typed: { games: string } | { seed: string }) => void;
  /** To follow the games and the seed. */
  numbers?: ReactNode;
  faults: string[];
  disabled: boolean;
  onRun: () => void;
  /** The game's own fieldsets. */
  children: ReactNode;
}

export function LabForm(props: LabFormProps): ReactNode {
  const { games, seed, onChange, numbers, faults, disabled, onRun, children } = props;
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    onRun();
  };
  return (
    <form className={styles.form} aria-label="The question" noValidate onSubmit={submit}>
      {children}
      <div className={styles.numbers}>
        <LabInput label="Games" min={2} step={2} value={games} onType={(games) => onChange({ games })} />
        <LabInput label="Seed" type="text" maxLength={SEED_LENGTH} value={seed} onType={(seed) => onChange({ seed })} />
        {numbers}
      </div>
      {faults.length > 0 && (
        <p className="bad" role="alert">
          {faults.slice(0, 3).join(' ')}
        </p>
      )}
      <Button type="submit" primary side={0} disabled={disabled}>
        Run
      </Button>
    </form>
  );
}

type LabInputProps = ComponentProps<'input'> & { label: string; onType: (text: string) => void };

export const LabInput = ({ label, onType, ...input }: LabInputProps): ReactNode => (
  <label>
    {label}
    <input type="number" onChange={({ target }) => onType(target.value)} {...input} />
  </label>
);

/** A name, and beside it the controls that follow. */
export const LabField = ({ children }: { children: ReactNode }): ReactNode => (
  <div className={styles.field}>{children}</div>
);
