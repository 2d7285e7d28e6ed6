import type { ReactNode } from 'react';

export interface FieldOption<T> {
  value: T;
  label: string;
}

interface SelectFieldProps<T> {
  label: string;
  options: readonly FieldOption<T>[];
  value: unknown;
  /** What the value is called if it is not among the options. */
  strayLabel?: string;
  onChoose: (value: T) => void;
}

export function SelectField<T>({ label, options, value, strayLabel, onChoose }: SelectFieldProps<T>): ReactNode {
  const chosen = options.findIndex((option) => option.value === value);
  const choose = (option: FieldOption<T> | undefined): void => option && onChoose(option.value);
  return (
    <select
      aria-label={label}
      aria-invalid={chosen < 0}
      value={chosen}
      onChange={({ target }) => choose(options[Number(target.value)])}
    >
      {chosen < 0 && <option value={-1}>{strayLabel ?? 'Missing'}</option>}
      {options.map((option, place) => (
        <option key={place} value={place}>
          {option.label}
        </option>
      ))}
    </select>
  );
}
