import type { ReactNode } from 'react';
import type { Cost, Effect } from '../../../engine/campaign/operation/effects';
import type { Pack } from '../../../engine/campaign/pack/pack';
import { sentence } from '../../../engine/campaign/pack/terms';
import { EffectsField } from './EffectsField';
import styles from './fields.module.css';
import { TextField } from './TextField';

interface CostFieldProps {
  pack: Pack;
  label: string;
  value: Cost;
  placeholder?: string;
  without?: readonly Effect['kind'][];
  onChange: (cost: Cost) => void;
}

/** A consequence or a price: its words, and what it does. */
export function CostField({ label, value, placeholder, onChange, ...effects }: CostFieldProps): ReactNode {
  return (
    <div className={styles.field}>
      <TextField
        label={label}
        value={value.text}
        limit={sentence}
        placeholder={placeholder}
        onChange={(text) => onChange({ ...value, text })}
      />
      <EffectsField
        {...effects}
        label={`${label}: effects`}
        value={value.effects}
        onChange={(changed) => onChange({ ...value, effects: changed })}
      />
    </div>
  );
}
