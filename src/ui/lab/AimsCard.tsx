import type { ReactNode } from 'react';
import type { BalanceAim } from '../../sim/aims';
import { Card } from '../kit/Card';
import { LabTable } from './LabTable';

const MOST_NAMED = 8;

const AimsTable = ({ aims }: { aims: BalanceAim[] }): ReactNode => (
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

interface AimsCardProps {
  aims: BalanceAim[];
  /** Whether the run is of the kind that the aims are set for, which `setFor` says. */
  suited: boolean;
  setFor: string;
}

export function AimsCard({ aims, suited, setFor }: AimsCardProps): ReactNode {
  const caution = suited
    ? 'Each goes by its figure alone, whatever its interval.'
    : `They are set for ${setFor}. For this run they are only a hint.`;
  return (
    <Card title="The aims of a balanced pack" note={caution}>
      <AimsTable aims={aims} />
    </Card>
  );
}
