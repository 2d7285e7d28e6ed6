import type { ReactNode } from 'react';
import { FieldBox } from './Field';
import { SelectField } from './SelectField';

interface NumberChoiceProps {
  label: string;
  value: number;
  least: number;
  most: number;
  step?: number;
  onChoose: (value: number) => void;
}

/** One of a few whole numbers, which is no value of the pack. */
export function NumberChoice({ least, most, step = 1, ...field }: NumberChoiceProps): ReactNode {
  const values = Array.from({ length: Math.floor((most - least) / step) + 1 }, (_, place) => least + place * step);
  return (
    <FieldBox>
      <SelectField
        {...field}
        options={values.map((value) => ({ value, label: String(value) }))}
        strayLabel={String(field.value)}
      />
    </FieldBox>
  );
}
