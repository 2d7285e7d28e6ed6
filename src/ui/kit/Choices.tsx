import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { notify } from '../../store/notice';
import { Tip } from './Tip';
import { Button } from './Button';
import styles from './choices.module.css';

export interface Choice<T> {
  value: T;
  label: string;
  tip?: string;
  /** Why it cannot be chosen. */
  barred?: string;
}

interface ChoicesProps<T> {
  label: string;
  choices: readonly Choice<T>[];
  value: T | undefined;
  onChoose: (value: T) => void;
  className?: string;
}

/** Small buttons that share a line, and wrap. */
export function ButtonRow({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={clsx(styles.buttons, className)} {...props} />;
}

/** A row of buttons, one of them pressed. */
export function Choices<T>({ label, choices, value, onChoose, className }: ChoicesProps<T>): ReactNode {
  return (
    <ButtonRow className={className} role="group" aria-label={label}>
      {choices.map((choice) => {
        const key = String(choice.value);
        const tip = choice.barred ?? choice.tip;
        const button = (
          <Button
            key={key}
            aria-pressed={choice.value === value}
            aria-disabled={choice.barred !== undefined}
            onClick={() => (choice.barred ? notify(choice.barred) : onChoose(choice.value))}
          >
            {choice.label}
          </Button>
        );
        return tip ? (
          <Tip key={key} text={tip}>
            {button}
          </Tip>
        ) : (
          button
        );
      })}
    </ButtonRow>
  );
}
