import { type ReactNode, useState } from 'react';
import { itemsIn, spaced } from '../../../saves/packs/values';
import { flattened, sheetsIn } from '../../../saves/sheets/columns';
import { counted, inWords } from '../../../saves/words';
import { copySheet, downloadSheet, downloadWorkbook } from '../../../store/packs/sheetExport';
import { Button } from '../../kit/Button';
import { useWorkshop } from '../context';
import styles from './sheets.module.css';

export function SheetExport(): ReactNode {
  const { description, pack } = useWorkshop();
  const { sheets } = description;
  const [all, lists] = [sheetsIn(sheets), flattened(sheets, pack)];
  const [copied, setCopied] = useState<string | null>(null);
  return (
    <section className={styles.out} aria-label="Take sheets out">
      <h2>Take out</h2>
      <p className="muted">The catalogue of {pack.name}, for Excel, LibreOffice or Google Sheets.</p>
      <Button primary onClick={() => void downloadWorkbook(sheets, pack)}>
        Download workbook (.xlsx)
      </Button>
      <ul className="plain-list">
        {all.map((sheet) => (
          <li key={sheet}>
            <span>
              <b>{spaced(sheet)}</b> <small className="muted">{counted(itemsIn(lists, sheet).length, 'row')}</small>
            </span>
            <Button
              aria-label={`Copy ${spaced(sheet)} as cells`}
              onClick={() => void copySheet(sheets, pack, sheet).then((done) => setCopied(done ? sheet : null))}
            >
              Copy
            </Button>
            <Button aria-label={`Download ${spaced(sheet)} as CSV`} onClick={() => downloadSheet(sheets, pack, sheet)}>
              CSV
            </Button>
          </li>
        ))}
      </ul>
      <Button onClick={() => all.forEach((sheet) => downloadSheet(sheets, pack, sheet))}>
        Download all {inWords(all.length)} as CSV
      </Button>
      <p role="status" className="good">
        {copied && `${spaced(copied)} copied. Paste into cell A1.`}
      </p>
    </section>
  );
}
