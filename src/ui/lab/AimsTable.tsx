import type { ReactNode } from 'react';
import type { BalanceAim } from '../../sim/aims';
import { LabTable } from './LabTable';

const MOST_NAMED = 8;

export const AimsTable = ({ aims }: { aims: BalanceAim[] }): ReactNode => (
  <LabTable prose head={['Measure', 'Aim', 'Found', 'Reading']}>
    {aims.map(({ id, name, aim, found, met, outside }) => (
      <tr key={id}>
        <th scope="row">{name}</th>
        <td className="muted">{aim}</td>
        <td>
          <b>{found}</b>
        </td>
        <td>
          {met === false ? <b className="bad">Missed{outside.length > 0 && ':'}</b> : met && 'Met'}{' '}
          {outside.slice(0, MOST_NAMED).join(', ')}
          {outside.length > MOST_NAMED && ` and ${outside.length - MOST_NAMED} more`}
        </td>
      </tr>
    ))}
  </LabTable>
);
