import { type ReactNode, useState } from 'react';
import type { Pack } from '../../../../engine/ironsprue/pack/pack';
import { counted } from '../../../../saves/words';
import { type Sheet, SHEETS, spelled } from '../../../../saves/sheets/columns';
import { copySheet, downloadSheet, downloadWorkbook } from './sheetsStore';

export function Outgoing({ pack }: { pack: Pack }): ReactNode {
  const [copied, setCopied] = useState<Sheet | null>(null);
  return (
    <section className="sheets-out" aria-label="Take sheets out">
      <h2>Take out</h2>
      <p className="muted">The catalogue of {pack.name}, for Excel, LibreOffice or Google Sheets.</p>
      <button type="button" className="button primary" onClick={() => void downloadWorkbook(pack)}>
        Download workbook (.xlsx)
      </button>
      <ul className="plain-list">
        {SHEETS.map((sheet) => (
          <li key={sheet}>
            <span>
              <b>{spelled(sheet)}</b> <small className="muted">{counted(pack[sheet].length, 'row')}</small>
            </span>
            <button
              type="button"
              className="button"
              aria-label={`Copy ${spelled(sheet)} as cells`}
              onClick={() => void copySheet(pack, sheet).then((done) => setCopied(done ? sheet : null))}
            >
              Copy
            </button>
            <button
              type="button"
              className="button"
              aria-label={`Download ${spelled(sheet)} as CSV`}
              onClick={() => downloadSheet(pack, sheet)}
            >
              CSV
            </button>
          </li>
        ))}
      </ul>
      <button type="button" className="button" onClick={() => SHEETS.forEach((sheet) => downloadSheet(pack, sheet))}>
        Download all eight as CSV
      </button>
      <p role="status" className="good">
        {copied && `${spelled(copied)} copied. Paste into cell A1.`}
      </p>
    </section>
  );
}
