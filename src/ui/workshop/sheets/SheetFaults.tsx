import type { ReactNode } from 'react';
import { spaced } from '../../../saves/packs/values';
import type { SheetFault } from '../../../saves/sheets/table';
import { counted } from '../../../saves/words';
import { TableHead } from '../../kit/NumberTable';
import styles from './sheet-faults.module.css';

export function SheetFaults({ faults }: { faults: readonly SheetFault[] }): ReactNode {
  return (
    <>
      <header>
        <h2 className="bad">{counted(faults.length, 'error')}</h2>
        <p className="muted">Nothing was applied. Mend the cells and bring the sheet again: it replaces this one.</p>
      </header>
      <table className={styles.faults}>
        <TableHead columns={['Sheet', 'Row', 'Column', 'What is wrong']} />
        <tbody>
          {faults.map(({ source, sheet, row, column, message }, place) => (
            <tr key={place}>
              <td>
                {sheet && <b>{spaced(sheet)}</b>} <div className="muted">{source}</div>
              </td>
              <td>{row}</td>
              <td>
                <b>{column?.letter}</b> {column?.header}
              </td>
              <td>{message}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
