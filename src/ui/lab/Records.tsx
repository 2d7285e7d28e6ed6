import type { ReactNode } from 'react';
import type { MechStanding, Subject } from '../../sim/standings';
import { LabTable, NameCell } from './LabTable';
import { RECORD } from './standings';

/** For mechs that are all on one side, and so have no win rate. */
export const Records = ({ rows, art }: { rows: MechStanding[]; art: (row: Subject) => ReactNode }): ReactNode => (
  <LabTable head={['', 'Fielded', ...Object.keys(RECORD)]}>
    {rows.map((row) => (
      <tr key={row.id}>
        <NameCell art={art(row)} name={row.name} />
        <td>{row.fielded}</td>
        {Object.entries(RECORD).map(([heading, text]) => (
          <td key={heading}>{text(row)}</td>
        ))}
      </tr>
    ))}
  </LabTable>
);
