import { Checkbox } from 'radix-ui';
import type { ReactNode } from 'react';
import type { Entry } from '../../store/lab/entries';
import { Button } from '../kit/Button';
import { ButtonRow } from '../kit/Choices';
import styles from './roster-picker.module.css';

interface RosterPickerProps {
  legend: string;
  entries: readonly Entry[];
  /** Their keys. */
  chosen: readonly string[];
  onChoose: (keys: string[]) => void;
  /** Small print. */
  children?: ReactNode;
}

const FEW = 3;

/** Any number of rosters. One that may not be fielded says why, and cannot be chosen. */
export function RosterPicker({ legend, entries, chosen, onChoose, children }: RosterPickerProps): ReactNode {
  const legal = entries.filter(({ fault }) => !fault).map(({ key }) => key);
  const toggle = (key: string): void => onChoose(legal.filter((each) => chosen.includes(each) !== (each === key)));
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div className={styles.rosters}>
        {entries.map(({ key, roster, readyMade, plan, fault }) => (
          <Checkbox.Root
            key={key}
            className={styles.roster}
            title={plan}
            checked={!fault && chosen.includes(key)}
            disabled={fault !== undefined}
            onCheckedChange={() => toggle(key)}
          >
            <i />
            <b>{roster.name}</b>
            {readyMade && <small className="muted">ready-made</small>}
            {fault && <small className={styles.fault}>{fault}</small>}
          </Checkbox.Root>
        ))}
      </div>
      {legal.length > FEW && (
        <ButtonRow>
          <Button onClick={() => onChoose(legal)}>All</Button>
          <Button onClick={() => onChoose([])}>None</Button>
        </ButtonRow>
      )}
      {children}
    </fieldset>
  );
}
