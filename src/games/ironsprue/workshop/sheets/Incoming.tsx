import { type ReactNode, useRef } from 'react';
import { sourceOf } from '../../../../store/dropped';
import { addSheets, clearSheets, pasteCells, removeSheet, usePastedCells, useSheetTray } from './sheetsStore';

export function Incoming(): ReactNode {
  const { files } = useSheetTray();
  const { pasted } = usePastedCells();
  const picker = useRef<HTMLInputElement>(null);
  return (
    <section className="sheets-in" aria-label="Bring sheets back">
      <header className="spread">
        <h2>Bring back</h2>
        <button type="button" className="button" disabled={files.length === 0 && pasted === ''} onClick={clearSheets}>
          Clear
        </button>
      </header>
      <div className="sheets-drop">
        <button type="button" className="button" onClick={() => picker.current?.click()}>
          Choose files
        </button>
        <span className="muted">or drop a workbook, CSV files or a folder</span>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ target }) => {
            void addSheets([...(target.files ?? [])].map(sourceOf));
            // So that the same file, once mended, can be chosen again.
            target.value = '';
          }}
        />
        <ul className="plain-list">
          {files.map((file, place) => (
            <li key={place}>
              <button
                type="button"
                className="button"
                aria-label={`Leave out ${file.name}`}
                onClick={() => removeSheet(file)}
              >
                <span className="clip">{file.name}</span>×
              </button>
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
        onChange={({ target }) => pasteCells(target.value)}
      />
    </section>
  );
}
