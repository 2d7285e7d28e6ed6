import { type ReactNode, useState } from 'react';
import type { Refusal } from '../../../engine/core/refusal';
import { Button } from '../../../ui/kit/Button';
import styles from './company.module.css';
import { EditorDialog, FaultRemark } from './editor/EditorDialog';
import type { EditorProps } from './editor/limits';
import { SheetEditor } from './editor/SheetEditor';
import { Carried, PilotCard, Talents } from './PilotCard';
import { entryOf } from './words';

interface NewPilotProps extends EditorProps {
  fault: Refusal | null;
  onDeal: () => void;
  /** Without it, the pilot must stay. */
  onRemove?: () => void;
}

/** A pilot who has been dealt, to take as they are or to make one's own. */
export function NewPilot({ fault, onDeal, onRemove, ...editor }: NewPilotProps): ReactNode {
  const { pack, sheet } = editor;
  const [editing, setEditing] = useState(false);
  const button = (label: string, run: () => void): ReactNode => (
    <Button aria-label={`${label}: ${sheet.name}`} onClick={run}>
      {label}
    </Button>
  );
  return (
    <PilotCard pack={pack} sheet={sheet}>
      <p>{entryOf(pack, 'backgrounds', sheet.background).text}</p>
      <Talents pack={pack} sheet={sheet} />
      <Carried pack={pack} sheet={sheet} />
      {!editing && <FaultRemark fault={fault} />}
      <div className={`${styles.buttons} ${styles.foot}`}>
        {button('Make your own', () => setEditing(true))}
        {button('Deal another', onDeal)}
        {onRemove && button('Leave out', onRemove)}
      </div>
      {editing && (
        <EditorDialog title="Make a pilot" fault={fault} onClose={() => setEditing(false)}>
          <SheetEditor {...editor} />
        </EditorDialog>
      )}
    </PilotCard>
  );
}
