import type { ComponentProps, ReactNode } from 'react';

type SearchFieldProps = ComponentProps<'input'> & { label: string; onType: (text: string) => void };

/** Its label is also its placeholder, unless it is given another. */
export const SearchField = ({ label, onType, ...input }: SearchFieldProps): ReactNode => (
  <input
    type="search"
    aria-label={label}
    placeholder={label}
    onChange={({ target }) => onType(target.value)}
    {...input}
  />
);
