import type { ReactNode } from 'react';
import { balanceAims, GAMES_FOR_AIMS, suitsAims } from '../trials/aims';
import { Card } from './Card';
import type { Shown } from './shown';

const MOST_NAMED = 8;

export function Aims({ run: { batch }, results }: Shown): ReactNode {
  const caution = suitsAims(batch, results)
    ? 'Each goes by its figure alone, whatever its interval.'
    : `They are set for ${GAMES_FOR_AIMS.toLocaleString('en-GB')} or more Veteran games on the zoned maps, with the kits or random builds. For this run they are only a hint.`;
  return (
    <Card wide title="The aims of a balanced pack" note={caution}>
      <table className="lab-table lab-aims">
        <thead>
          <tr>
            {['Measure', 'Aim', 'Found', 'Reading'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {balanceAims(batch, results).map(({ id, name, aim, found, met, outside }) => (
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
        </tbody>
      </table>
    </Card>
  );
}
