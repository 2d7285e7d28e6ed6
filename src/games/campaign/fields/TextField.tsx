import { type ReactNode, useId } from 'react';
import { counted } from '../../../saves/words';
import { linesFor } from '../../../ui/kit/linesFor';
import styles from './fields.module.css';

interface TextFieldProps {
  label: string;
  value: string;
  /** The schema that the text must fit. Text past its length is kept and marked, never cut. */
  limit: { maxLength: number | null };
  placeholder?: string;
  /** With it, Enter begins a new line. */
  rows?: number;
  onChange: (text: string) => void;
}

export function TextField({ label, value, limit, placeholder, rows, onChange }: TextFieldProps): ReactNode {
  const id = useId();
  const over = value.trim().length - (limit.maxLength ?? Infinity);
  const Tag = rows ? 'textarea' : 'input';
  return (
    <div className={styles.field}>
      <label className={styles.caption} htmlFor={id}>
        {label}
      </label>
      <Tag
        {...(rows ? { rows: Math.max(rows, linesFor(value)) } : { type: 'text' })}
        id={id}
        aria-invalid={over > 0}
        aria-describedby={over > 0 ? `${id}over` : undefined}
        autoComplete="off"
        placeholder={placeholder}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
      {over > 0 && (
        <small className="bad" id={`${id}over`}>
          That is {counted(over, 'character')} too long: there is room for {limit.maxLength}.
        </small>
      )}
    </div>
  );
}
