import { type ReactNode, useState } from 'react';
import { focusPlace } from './focus';

interface NameFieldProps {
  label: string;
  name: string;
  onRename: (name: string) => void;
  className?: string;
}

/** A name that is stored as it is typed. While the field is empty, the last name stands. */
export function NameField({ label, name, onRename, className }: NameFieldProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const type = (text: string): void => {
    setTyped(text);
    if (text.trim() !== '') onRename(text.trim());
  };
  return (
    <input
      type="text"
      className={className}
      aria-label={label}
      title={`${label}: type to rename`}
      maxLength={40}
      value={typed ?? name}
      onChange={({ target }) => type(target.value)}
      onBlur={() => setTyped(null)}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && focusPlace(currentTarget.parentElement)}
    />
  );
}
