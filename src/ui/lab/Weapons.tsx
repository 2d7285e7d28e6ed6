import type { ReactNode } from 'react';
import type { WeaponRecord } from '../../sim/weapons';
import { Card } from '../kit/Card';
import { AimCell } from './aims/AimButton';
import { AxisCell, BarCell, LabTable, NameCell } from './LabTable';
import { mean } from './panel';

interface WeaponsProps {
  title?: string;
  /** The group of figures that their damage is in. */
  group?: string;
  note: string;
  rows: WeaponRecord[];
  /** Until the run has stopped, rows that kept changing places could not be read. */
  running: boolean;
  art: (row: WeaponRecord) => ReactNode;
}

/** What each weapon did. Unlike a win rate, this is its own, and settles within a hundred games or so. */
export function Weapons({
  title = 'Weapons at work',
  group = 'weaponDamage',
  note,
  rows,
  running,
  art,
}: WeaponsProps): ReactNode {
  const most = Math.max(1, ...rows.map(({ damage }) => damage));
  return (
    <Card title={title} note={note}>
      <LabTable
        head={['', 'Damage', <AxisCell />, 'Interval', 'Uses', 'For each use', 'Kills', 'Carried', <AimCell />]}
      >
        {(running ? rows : rows.toSorted((a, b) => b.damage - a.damage)).map((row) => (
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
            <AimCell figure={`${group}.${row.id}`} />
          </tr>
        ))}
      </LabTable>
    </Card>
  );
}
