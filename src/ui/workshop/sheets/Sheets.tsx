import { type ReactNode, useDeferredValue, useMemo } from 'react';
import { useStore } from 'zustand';
import { sameContents } from '../../../saves/sameContents';
import { readSheets } from '../../../saves/sheets/readSheets';
import { Card } from '../../kit/Card';
import { useWorkshop } from '../context';
import { Applied, Guide, Preview } from './Preview';
import { SheetExport } from './SheetExport';
import { SheetFaults } from './SheetFaults';
import { SheetImport } from './SheetImport';
import { useDropAndPaste } from './useDropAndPaste';
import styles from './sheets.module.css';

/** `addingTip` is the game's own sentence on adding a row. */
export function Sheets({ addingTip }: { addingTip?: string }): ReactNode {
  const { editor, description, pack } = useWorkshop();
  const { files, applied } = useStore(editor.sheets);
  const pasted = useDeferredValue(useStore(editor.cells).pasted);
  const outcome = useMemo(() => {
    const sources = pasted.trim() === '' ? files : [...files, { name: 'Pasted cells', content: pasted }];
    return sources.length > 0 ? readSheets(description.sheets, pack, sources) : null;
  }, [description, pack, files, pasted]);
  // The last import is no longer shown once it is undone or edited, or another pack is open.
  const lastImport = useMemo(() => applied && sameContents(applied.pack, pack) && applied.changes, [pack, applied]);
  const hovering = useDropAndPaste(editor);
  return (
    <div className={styles.sheets} data-testid="sheets" data-hovering={hovering}>
      <SheetExport />
      <SheetImport />
      <Card className={styles.preview} aria-label="What the sheets change" aria-live="polite">
        {outcome?.faults && <SheetFaults faults={outcome.faults} />}
        {outcome?.pack && <Preview {...outcome} />}
        {!outcome && (lastImport ? <Applied changes={lastImport} /> : <Guide addingTip={addingTip} />)}
      </Card>
    </div>
  );
}
