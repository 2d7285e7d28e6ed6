import type { ReactNode } from 'react';
import type { Cost } from '../../../../engine/campaign/operation/effects';
import type { Pack } from '../../../../engine/campaign/pack/pack';
import { sentence } from '../../../../engine/campaign/pack/terms';
import { EffectsField } from '../../fields/EffectsField';
import styles from '../../fields/fields.module.css';
import { TextField } from '../../fields/TextField';

interface CostFieldProps {
  pack: Pack;
  label: string;
  value: Cost;
  placeholder?: string;
  onChange: (cost: Cost) => void;
}

/** A consequence: its words, and what it does. */
export function CostField({ pack, label, value, placeholder, onChange }: CostFieldProps): ReactNode {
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
        pack={pack}
        without={['mark']}
        label={`${label}: effects`}
        value={value.effects}
        onChange={(changed) => onChange({ ...value, effects: changed })}
      />
    </div>
  );
}
