import type { ReactNode } from 'react';
import { notify } from '../../store/notice';
import { Tip } from './Tip';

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
}

/** A row of buttons, one of them pressed. */
export function Choices<T>({ label, choices, value, onChoose }: ChoicesProps<T>): ReactNode {
  return (
    <div className="choices" role="group" aria-label={label}>
      {choices.map((choice) => {
        const key = String(choice.value);
        const tip = choice.barred ?? choice.tip;
        const button = (
          <button
            key={key}
            type="button"
            className="button"
            aria-pressed={choice.value === value}
            aria-disabled={choice.barred !== undefined}
            onClick={() => (choice.barred ? notify(choice.barred) : onChoose(choice.value))}
          >
            {choice.label}
          </button>
        );
        return tip ? (
          <Tip key={key} text={tip}>
            {button}
          </Tip>
        ) : (
          button
        );
      })}
    </div>
  );
}
