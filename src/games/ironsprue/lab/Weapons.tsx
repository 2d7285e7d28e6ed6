import type { ReactNode } from 'react';
import type { WeaponRecord } from '../trials/results';
import { Card } from '../../../ui/kit/Card';
import { mean } from './panel';
import { AxisCell, BarCell, LabTable, NameCell } from '../../../ui/lab/LabTable';

const NOTE =
  'Means for a mech that carries it, over one game. A use is a volley or a strike. Pilots and tactics count too.';

/** What each weapon did. Unlike a win rate, this is its own, and settles within a hundred games or so. */
export function Weapons({ rows, art }: { rows: WeaponRecord[]; art: (row: WeaponRecord) => ReactNode }): ReactNode {
  const most = Math.max(1, ...rows.map(({ damage }) => damage));
  return (
    <Card title="Weapons at work" note={NOTE}>
      <LabTable head={['', 'Damage', <AxisCell />, 'Interval', 'Uses', 'For each use', 'Kills', 'Carried']}>
        {rows.map((row) => (
          <tr key={row.id}>
            <NameCell art={art(row)} name={row.name} />
            <td>
              <b>{mean(row.damage)}</b>
            </td>
            <BarCell share={row.damage / most} />
            <td className="muted">{row.low === null ? '–' : `${mean(row.low)}–${mean(row.high)}`}</td>
            <td>{mean(row.uses)}</td>
            <td>{mean(row.damagePerUse)}</td>
            <td>{mean(row.kills, 2)}</td>
            <td>{row.carried}</td>
          </tr>
        ))}
      </LabTable>
    </Card>
  );
}
