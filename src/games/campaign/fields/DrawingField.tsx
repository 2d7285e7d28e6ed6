import { type ReactNode, useState } from 'react';
import { own } from '../../../ui/ink/borrowing';
import { Button } from '../../../ui/kit/Button';
import { CardButton } from '../../../ui/kit/Card';
import { Modal } from '../../../ui/kit/Modal';
import { SceneDrawing } from '../art/SceneDrawing';
import { DRAWINGS } from '../words/drawings';
import styles from './fields.module.css';

interface DrawingFieldProps {
  value: string | undefined;
  onChange: (drawing: string | undefined) => void;
}

/** A button that opens all the drawings of places. */
export function DrawingField({ value, onChange }: DrawingFieldProps): ReactNode {
  const [open, setOpen] = useState(false);
  const name = own(DRAWINGS, value)?.name;
  const card = (drawing: string | undefined, label: string): ReactNode => (
    <CardButton
      key={label}
      aria-label={label}
      aria-pressed={drawing === value}
      onClick={() => {
        onChange(drawing);
        setOpen(false);
      }}
    >
      {drawing ? <SceneDrawing drawing={drawing} /> : <i className={styles.blank} />}
      {label}
    </CardButton>
  );
  return (
    <>
      <Button className={styles.chosen} aria-label={name && `Drawing: ${name}`} onClick={() => setOpen(true)}>
        {name && <SceneDrawing drawing={value} />}
        <span className="clip">{name ?? 'Add a drawing'}</span>
      </Button>
      {open && (
        <Modal wide title="Where is it?" onClose={() => setOpen(false)}>
          <div className={styles.drawings}>
            {card(undefined, 'No drawing')}
            {Object.entries(DRAWINGS).map(([drawing, pictured]) => card(drawing, pictured.name))}
          </div>
        </Modal>
      )}
    </>
  );
}
