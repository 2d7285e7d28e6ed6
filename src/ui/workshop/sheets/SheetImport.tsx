import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { sourceOf } from '../../../store/dropped';
import { addSheets, clearSheets, pasteCells, removeSheet } from '../../../store/packs/sheetImport';
import { Button } from '../../kit/Button';
import { chooseFiles } from '../../kit/chooseFile';
import { useWorkshop } from '../context';
import styles from './sheets.module.css';

export function SheetImport(): ReactNode {
  const { editor } = useWorkshop();
  const { files } = useStore(editor.sheets);
  const { pasted } = useStore(editor.cells);
  const choose = (): void => chooseFiles((chosen) => addSheets(editor, chosen.map(sourceOf)));
  return (
    <section className={styles.in} aria-label="Bring sheets back">
      <header className="spread">
        <h2>Bring back</h2>
        <Button disabled={files.length === 0 && pasted === ''} onClick={() => clearSheets(editor)}>
          Clear
        </Button>
      </header>
      <div className={styles.drop}>
        <Button onClick={choose}>Choose files</Button>
        <span className="muted">or drop a workbook, CSV files or a folder</span>
        <ul className="plain-list">
          {files.map((file, place) => (
            <li key={place}>
              <Button small aria-label={`Leave out ${file.name}`} onClick={() => removeSheet(editor, file)}>
                <span className="clip">{file.name}</span>×
              </Button>
            </li>
          ))}
        </ul>
      </div>
      <textarea
        aria-label="Pasted cells"
        placeholder="Or paste cells here, with their header row"
        wrap="off"
        spellCheck={false}
        value={pasted}
        onChange={({ target }) => pasteCells(editor, target.value)}
      />
    </section>
  );
}
